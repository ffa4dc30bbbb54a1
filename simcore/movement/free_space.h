#pragma once

#include <unordered_map>

#include "simcore/base/scratch.h"
#include "simcore/movement/neighbor_grid.h"

namespace throng {

/// Tests whether a new body would overlap another, including those spawned in this tick.
class FreeSpace {
 public:
  FreeSpace(const NeighborGrid& grid, Scratch& scratch)
      : grid_(grid), newcomers_(scratch.memory()) {}

  bool isFree(Vec3 position, float radius) const;
  void occupy(Vec3 position, float radius);

 private:
  struct Body {
    Vec3 position;
    float radius;
  };

  const NeighborGrid& grid_;
  std::pmr::unordered_multimap<std::int64_t, Body> newcomers_;  ///< Keyed by cell.
};

}  // namespace throng
