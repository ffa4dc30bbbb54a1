#pragma once

#include "simcore/base/bounds.h"

// Each function returns the distance from `origin` to a shape, in lengths of `direction`.

namespace throng {

constexpr float miss = std::numeric_limits<float>::infinity();

/// Returns 0 when `origin` is inside the bounds.
inline float distanceToBounds(const Bounds& bounds, Vec3 origin, Vec3 direction) {
  float enter = 0;
  float leave = miss;
  for (int axis = 0; axis < 3; ++axis) {
    const float toLow = bounds.low[axis] - origin[axis];
    const float toHigh = bounds.high[axis] - origin[axis];
    if (direction[axis] != 0) {
      enter = std::max(enter, (direction[axis] > 0 ? toLow : toHigh) / direction[axis]);
      leave = std::min(leave, (direction[axis] > 0 ? toHigh : toLow) / direction[axis]);
    } else if (toLow > 0 || toHigh < 0) {
      return miss;
    }
  }
  return enter <= leave ? enter : miss;
}

/// `origin` is relative to the corner where `sideA` and `sideB` meet.
inline float distanceToTriangle(Vec3 origin, Vec3 direction, Vec3 sideA, Vec3 sideB,
                                bool isDoubleSided) {
  const Vec3 normal = glm::cross(sideA, sideB);
  const float facing = -glm::dot(direction, normal);
  if (facing == 0 || (facing < 0 && !isDoubleSided)) {
    return miss;
  }
  constexpr float slack = 1e-5F;  // So that a ray cannot slip between two triangles.
  const Vec3 sweep = glm::cross(origin, direction);
  const float alongA = glm::dot(sideB, sweep) / facing;
  const float alongB = -glm::dot(sideA, sweep) / facing;
  const float distance = glm::dot(origin, normal) / facing;
  const bool isHit = alongA >= -slack && alongB >= -slack && alongA + alongB <= 1 + slack;
  return isHit && distance >= 0 ? distance : miss;
}

}  // namespace throng
