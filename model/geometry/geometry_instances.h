#pragma once

#include <optional>

#include "model/document/geometry_types.h"
#include "model/document/level.h"
#include "model/geometry/shape.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// A block or a mesh, placed in the level.
struct GeometryInstance {
  Id id;
  ShapePtr shape;
  glm::mat4 transform{1};
  std::optional<Block> block;  ///< Only a block is known to be solid inside.

  std::vector<PartRole> roles;  ///< One for each surface, or empty when no rule applies.
  bool isDoubleSided = false;   ///< Whether every surface is, whatever its file says.

  /// Returns how a surface affects the crowd. One that has a collision mesh leaves that to it.
  PartRole roleOf(std::size_t surface) const {
    return shape->surfaces[surface].isSolid ? assignedRoleOf(surface) : PartRole::Ignore;
  }
  PartRole assignedRoleOf(std::size_t surface) const {
    if (block && !block->isWalkable) {
      return PartRole::Obstacle;
    }
    return roles.empty() ? PartRole::Walkable : roles[surface];
  }
  bool hasTwoSides(const Surface& surface) const { return isDoubleSided || surface.isDoubleSided; }
  Bounds bounds() const { return shape->bounds.transformed(transform); }
};

/// The result of importing each model file, by its absolute path.
using Imports = std::map<QString, Result<ShapePtr>>;

using throng::transformOf;

inline glm::mat4 transformOf(const Placed& placed) {
  return transformOf(placed.position, placed.rotation);
}

/// Returns the transform that stands a mesh's shape upright, at its scale, before it is placed.
glm::mat4 uprightTransformOf(const Mesh& mesh, const Shape& shape);

GeometryInstance geometryInstanceOf(const Mesh& mesh, const ShapePtr& shape);

/// Returns null if the mesh's file has not been imported.
ShapePtr shapeOf(const Level& level, const Mesh& mesh, const Imports& imports);

/// Whether a rule's pattern matches any of a surface's names.
bool matchesPart(const std::string& pattern, const Surface& surface);

/// Returns the level's geometry instances, in order of id. Meshes not in `imports` are left out.
std::vector<GeometryInstance> collectGeometry(const Level& level, const Imports& imports);
/// Returns nothing for an object that is not geometry, or whose model is missing.
std::optional<GeometryInstance> geometryOf(const Level& level, const Id& id,
                                           const Imports& imports);

}  // namespace throng::inline model
