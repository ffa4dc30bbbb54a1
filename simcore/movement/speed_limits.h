#pragma once

#include <array>

#include "simcore/base/geometry.h"

namespace throng {

/// Limits on how fast a body may move in some directions. Standing still keeps to all of them.
class SpeedLimits {
 public:
  /// `direction` is a unit vector. Past the capacity, a new limit replaces a looser one.
  void add(Vec2 direction, float most);

  /// Returns the velocity nearest to `wanted` that keeps to every limit.
  Vec2 nearestTo(Vec2 wanted) const;

 private:
  struct Limit {
    Vec2 direction;
    float most;
  };

  std::array<Limit, 16> limits_;
  std::size_t count_ = 0;
};

}  // namespace throng
