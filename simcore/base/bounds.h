#pragma once

#include <limits>

#include <glm/mat4x4.hpp>

#include "simcore/base/geometry.h"

namespace throng {

/// An axis-aligned bounding box.
struct Bounds {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  bool isEmpty() const { return low.x > high.x; }
  Vec3 centre() const { return (low + high) * 0.5F; }
  Vec3 size() const { return high - low; }
  /// Returns corner 0 to 7. The bits of `index` say whether x, y and z are high.
  Vec3 corner(unsigned index) const {
    return glm::mix(low, high, glm::bvec3(index & 1U, index & 2U, index & 4U));
  }

  void include(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void include(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  Bounds grown(float margin) const { return {low - margin, high + margin}; }
  Bounds transformed(const glm::mat4& transform) const;

  bool overlaps(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
           other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
  }
};

inline Vec3 transformPoint(const glm::mat4& transform, Vec3 point) {
  return {transform * glm::vec4(point, 1)};
}

/// Returns a rotation about X (0), Y (1) or Z (2).
glm::mat4 rotationAbout(int axis, float degrees);

/// Returns the matrix T·Ry·Rx·Rz, where T is the translation.
glm::mat4 transformOf(Vec3 position, Vec3 rotation);

}  // namespace throng
