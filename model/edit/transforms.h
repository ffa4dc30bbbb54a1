#pragma once

#include "model/document/transaction.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

/// Whether an object has a position or points of its own.
bool isMovable(const Level& level, const Id& id);

/// Whether an object is a marker, and not a box or a mesh.
bool standsOnFloor(const Level& level, const Id& id);

/// Returns the bounds of the placed objects' bases: a marker's position, or the centre of a box's
/// underside.
Bounds footingOf(const Level& level, const Ids& ids);

/// Moves, turns and scales placed objects. Each call starts again from the level as it was before
/// the transaction, so a drag can call it for every step. Markers stick to the floor, unless
/// geometry moves with them.
class Transformer {
 public:
  /// Objects that are locked or have no position are left alone.
  Transformer(Transaction& edit, const Ids& ids, std::vector<GeometryInstance> geometryInstances);

  /// Returns the geometry that is not being transformed.
  std::span<const GeometryInstance> floors() const { return floors_; }

  void move(Vec3 shift);
  /// Moves the objects without their followers, as when one face of a box is dragged.
  void moveAlone(Vec3 shift);
  /// Rotates about X (0), Y (1) or Z (2), which are the columns of `axes`.
  void turn(Vec3 centre, int axis, float degrees, const glm::mat3& axes = glm::mat3(1));
  /// Scales along the columns of `axes`. Sizes, radii and a mesh's scale change too.
  void scale(Vec3 centre, const glm::mat3& axes, Vec3 factors);
  /// Sets a number, a size or a point, within its limits.
  void resize(const std::string& key, const Value& value);

 private:
  /// Moves an object's position and its other points, such as a link's end.
  void place(const Id& id, const std::function<Vec3(Vec3)>& moved);
  void assign(const Id& id, const std::string& key, Value value);

  Transaction& edit_;
  const Level& start_;
  Ids ids_;
  Ids withFollowers_;  ///< Queues and attached objects move and turn too.
  std::vector<GeometryInstance> floors_;
  bool sticks_;
};

}  // namespace throng::inline model
