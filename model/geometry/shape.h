#pragma once

#include <memory>
#include <string>
#include <vector>

#include "simcore/base/bounds.h"

namespace throng {

/// Triangles of one node and one material. Their fronts wind anticlockwise.
struct Surface {
  Vec3 color{0.6F};  ///< sRGB, from 0 to 1.
  bool isDoubleSided = false;
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<std::string> names;  ///< Of its node, the nodes above that, and last its material.
};

/// Level geometry in its own space.
struct Shape {
  explicit Shape(std::vector<Surface> parts, bool zIsUp = false);

  std::vector<Surface> surfaces;
  bool isZUp;  ///< What its file declares.
  Bounds bounds;
  std::vector<Bounds> surfaceBounds;
  std::uint64_t hash;  ///< Equal for equal shapes.
};
using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace throng
