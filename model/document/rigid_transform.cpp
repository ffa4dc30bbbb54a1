#include "model/document/rigid_transform.h"

#include <algorithm>

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "model/document/resolve.h"
#include "simcore/base/angles.h"
#include "simcore/base/bounds.h"
#include "simcore/base/text.h"
#include "simcore/types/fields/check.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

double roundedTo(double steps, double number) {
  return std::round(number * steps) / steps + 0.0;
}

double roundedAngle(float degrees) {
  const double angle = roundedTo(1000, wrapDegrees(degrees));
  return angle == -180 ? 180 : angle;
}

bool areClose(const Value& a, const Value& b) {
  // The editor stores positions to the millimetre.
  constexpr double tolerance = 0.0006;
  if (a.isList() && b.isList()) {
    return std::ranges::equal(a.list(), b.list(), areClose);
  }
  if (a.isMap() && b.isMap()) {
    return std::ranges::equal(a.map(), b.map(), [](const auto& x, const auto& y) {
      return x.first == y.first && areClose(x.second, y.second);
    });
  }
  return a.isNumber() && b.isNumber() ? std::abs(a.number() - b.number()) < tolerance : a == b;
}

}  // namespace

bool holdsPoints(const Field& field) {
  return field.kind == FieldKind::Point || std::ranges::any_of(field.children, holdsPoints);
}

Vec3 rotationOf(const glm::mat3& turn) {
  const float pitch = glm::degrees(std::asin(std::clamp(-turn[2].y, -1.0F, 1.0F)));
  if (glm::length(flat(turn[2])) < 1e-3F) {
    return {std::round(pitch), glm::degrees(std::atan2(-turn[0].z, turn[0].x)), 0};
  }
  return {pitch, glm::degrees(std::atan2(turn[2].x, turn[2].z)),
          glm::degrees(std::atan2(turn[0].y, turn[1].y))};
}

RigidTransform::RigidTransform(Vec3 position, Vec3 rotation)
    : matrix_(transformOf(Vec3(0), rotation)) {
  matrix_[3] = {widen(position.x), widen(position.y), widen(position.z), 1};
}

RigidTransform::RigidTransform(const Level& level, const Id& id)
    : RigidTransform(positionOf(level, id), effectiveValue(level, id, "rotation").vector()) {}

RigidTransform RigidTransform::inverse() const {
  RigidTransform result;
  result.matrix_ = glm::inverse(matrix_);
  return result;
}

RigidTransform RigidTransform::after(const RigidTransform& first) const {
  RigidTransform result;
  result.matrix_ = matrix_ * first.matrix_;
  return result;
}

bool RigidTransform::affects(const Field& field) {
  return holdsPoints(field) || field.key == "rotation" || field.key == "stops";
}

bool RigidTransform::areAlike(const Field& field, const Value& a, const Value& b) {
  // Going through a placement gives each angle one form.
  return a == b || (affects(field) && areClose(RigidTransform().applyTo(field, a),
                                               RigidTransform().applyTo(field, b)));
}

Value RigidTransform::applyTo(const Field& field, Value value) const {
  if (!affects(field) || !fits(field, value)) {
    return value;
  }
  if (field.key == "rotation") {
    return turned(value.vector());
  }
  if (field.key == "stops") {
    for (Value& stop : value.editList()) {
      Value& facing = stop.editMap()["facing"];
      facing = roundedAngle(static_cast<float>(facing.number()) + yaw());
    }
    return value;
  }
  rewriteValue(field, value, [&](const Field& part, Value& inner) {
    if (part.kind == FieldKind::Point) {
      inner = movedPoint(inner);
    }
    return true;
  });
  return value;
}

void RigidTransform::applyTo(Record& record) const {
  if (record.type == nullptr) {
    return;
  }
  for (const Field& field : record.type->fields->children) {
    if (!affects(field)) {
      continue;
    }
    const bool isSet = record.values.contains(field.key);
    Value value = applyTo(field, isSet ? record.own(field.key) : field.defaultValue);
    if (isSet || value != field.defaultValue) {
      record.values[field.key] = std::move(value);
    }
  }
}

Value RigidTransform::movedPoint(const Value& point) const {
  constexpr double stepsInAMetre = 10000;
  const Value::List& own = point.list();
  const glm::dvec4 moved =
      matrix_ * glm::dvec4(own[0].number(), own[1].number(), own[2].number(), 1);
  return Value::List{roundedTo(stepsInAMetre, moved.x), roundedTo(stepsInAMetre, moved.y),
                     roundedTo(stepsInAMetre, moved.z)};
}

Value RigidTransform::turned(Vec3 rotation) const {
  const bool isUpright = matrix_[1].y > 1 - 1e-6;
  const Vec3 angles = isUpright ? rotation + Vec3(0, yaw(), 0)
                                : rotationOf(glm::mat4(matrix_) * transformOf(Vec3(0), rotation));
  return Value::List{roundedAngle(angles.x), roundedAngle(angles.y), roundedAngle(angles.z)};
}

float RigidTransform::yaw() const {
  return static_cast<float>(glm::degrees(std::atan2(matrix_[2].x, matrix_[2].z)));
}

}  // namespace throng::inline model
