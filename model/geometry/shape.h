#pragma once

#include <QByteArray>
#include <memory>
#include <string>
#include <vector>

#include "simcore/base/bounds.h"

namespace throng::inline model {

/// Triangles of one node and one material. Their fronts wind anticlockwise.
struct Surface {
  Vec3 color{0.6F};  ///< sRGB, from 0 to 1.
  bool isDoubleSided = false;
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<std::string> names;  ///< Its node's name, its ancestors', and last its material's.
  int image = -1;                  ///< An index into its shape's images, or -1.
  std::vector<Vec2> uvs;           ///< One for each vertex, when it has an image.
};

struct Textures {
  std::vector<QByteArray> images;    ///< The contents of image files.
  std::vector<std::string> missing;  ///< The names of the images that were not found.
};

/// Level geometry in its own space.
struct Shape {
  explicit Shape(std::vector<Surface> parts, bool zIsUp = false, Textures pictures = {});

  std::size_t triangleCount() const;

  std::vector<Surface> surfaces;
  Textures textures;
  bool isZUp;  ///< Whether its file declares Z as up.
  Bounds bounds;
  std::vector<Bounds> surfaceBounds;
  std::uint64_t hash;              ///< Equal for equal shapes, whatever their textures.
  std::uint64_t hashWithTextures;  ///< A hash that includes the textures too.
};
using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace throng::inline model
