#pragma once

#include <QByteArray>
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
  int image = -1;                  ///< Among its shape's, or -1.
  std::vector<Vec2> uvs;           ///< One for each vertex, when it has an image.
};

struct Textures {
  std::vector<QByteArray> images;    ///< The contents of image files.
  std::vector<std::string> missing;  ///< The names of those that were not found.
};

/// Level geometry in its own space.
struct Shape {
  explicit Shape(std::vector<Surface> parts, bool zIsUp = false, Textures pictures = {});

  std::size_t triangleCount() const;

  std::vector<Surface> surfaces;
  Textures textures;
  bool isZUp;  ///< What its file declares.
  Bounds bounds;
  std::vector<Bounds> surfaceBounds;
  std::uint64_t hash;        ///< Equal for equal shapes, whatever their textures.
  std::uint64_t hashOfLook;  ///< This takes in the textures too.
};
using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace throng
