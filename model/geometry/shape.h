#pragma once

#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <glm/mat4x4.hpp>

#include "simcore/base/geometry.h"

namespace throng {

struct Bounds {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  bool isEmpty() const { return low.x > high.x; }
  Vec3 centre() const { return (low + high) * 0.5F; }
  Vec3 size() const { return high - low; }
  /// From 0 to 7. The bits say whether x, y and z are high.
  Vec3 corner(unsigned index) const {
    return glm::mix(low, high, glm::bvec3(index & 1U, index & 2U, index & 4U));
  }

  void include(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void include(const Bounds& other);
  Bounds transformed(const glm::mat4& transform) const;
};

inline Vec3 transformPoint(const glm::mat4& transform, Vec3 point) {
  return {transform * glm::vec4(point, 1)};
}

/// Triangles of one material. Their fronts wind anticlockwise.
struct Surface {
  Vec3 color{0.6F};  ///< sRGB, from 0 to 1.
  bool isDoubleSided = false;
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;
};

/// Level geometry in its own space.
struct Shape {
  explicit Shape(std::vector<Surface> parts, bool zIsUp = false);

  std::vector<Surface> surfaces;
  bool isZUp;  ///< What its file declares.
  Bounds bounds;
  std::uint64_t hash;  ///< Equal for equal shapes.
};
using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace throng
