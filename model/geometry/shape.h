#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "model/geometry/import_notes.h"
#include "model/geometry/texture.h"
#include "simcore/base/bounds.h"

namespace throng::inline model {

/// Triangles of one node and one material. Their fronts wind anticlockwise.
struct Surface {
  Vec3 color{0.6F};  ///< sRGB, from 0 to 1. It multiplies the texture and the vertices' colours.
  bool isDoubleSided = false;
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;
  /// Its node's name, that of any node that it collides for, its ancestors', and last its
  /// material's.
  std::vector<std::string> names;
  TexturePtr texture;
  std::vector<Vec2> uvs;     ///< One for each vertex, when it has a texture.
  std::vector<Vec3> colors;  ///< sRGB. One for each vertex, or none.
  bool isDrawn = true;       ///< False for a collision mesh.
  bool isSolid = true;       ///< False when a collision mesh stands in for it.

  /// Returns the corners of the triangle that starts at this place in `indices`.
  std::array<Vec3, 3> triangleAt(std::size_t first) const {
    return {vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]};
  }
};

/// Returns a triangle's normal times its area.
inline Vec3 vectorAreaOf(const std::array<Vec3, 3>& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0F;
}

/// A node of a model file that holds nothing, and so marks a place.
struct EmptyNode {
  std::string name;  ///< Unique in its shape.
  glm::mat4 transform{1};
};

/// What a shape is made from.
struct ShapeSource {
  std::vector<Surface> surfaces;
  bool isZUp = false;  ///< Whether its file declares Z as up.
  std::vector<EmptyNode> emptyNodes;
  ImportNotes notes;
};

/// Level geometry in its own space.
struct Shape : ShapeSource {
  explicit Shape(ShapeSource source);

  std::size_t triangleCount() const;

  Bounds bounds;
  std::vector<Bounds> surfaceBounds;
  /// The sum of each surface's triangles' normals times their areas. It is 0 for a closed surface.
  std::vector<Vec3> vectorAreas;
  std::uint64_t hash;          ///< Equal for shapes that bake alike.
  std::uint64_t hashWithLook;  ///< Equal for shapes that are also drawn alike.
};
using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace throng::inline model
