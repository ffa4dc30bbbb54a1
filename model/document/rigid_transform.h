#pragma once

#include <glm/mat4x4.hpp>

#include "model/document/level.h"

namespace throng::inline model {

/// Whether a property is a point, or contains any.
bool holdsPoints(const Field& field);

/// Returns a matrix's Euler angles, inverting the rotation in `transformOf`.
Vec3 rotationOf(const glm::mat3& turn);

/// A move and a turn, which can be applied to an object's properties.
class RigidTransform {
 public:
  RigidTransform() = default;
  explicit RigidTransform(Vec3 position, Vec3 rotation = Vec3(0));
  /// Takes an object's own axes to the level's.
  RigidTransform(const Level& level, const Id& id);

  RigidTransform inverse() const;
  /// Returns the placement that does `first` and then this.
  RigidTransform after(const RigidTransform& first) const;

  /// Whether a property changes when its object is moved or turned.
  static bool affects(const Field& field);
  /// Whether two values of a property differ by no more than the rounding of placements.
  static bool areAlike(const Field& field, const Value& a, const Value& b);

  /// Returns a property's value after the move. One that does not fit its field is unchanged.
  Value applyTo(const Field& field, Value value) const;
  void applyTo(Record& record) const;
  Vec3 applyTo(Vec3 point) const { return Vec3(matrix_ * glm::dvec4(point, 1)); }

 private:
  Value movedPoint(const Value& point) const;
  Value turned(Vec3 rotation) const;
  float yaw() const;

  glm::dmat4 matrix_{1};
};

}  // namespace throng::inline model
