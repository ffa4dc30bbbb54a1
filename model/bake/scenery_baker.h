#pragma once

#include <span>

#include "model/geometry/pieces.h"
#include "simcore/pack/container.h"

namespace throng {

/// Gathers the level's triangles for the runtime's sight lines. It remembers its last result. One
/// thread at a time may use it.
class SceneryBaker {
 public:
  SectionPtr bake(std::span<const Piece> pieces);

 private:
  std::uint64_t lastKey_ = 0;
  SectionPtr last_;
};

}  // namespace throng
