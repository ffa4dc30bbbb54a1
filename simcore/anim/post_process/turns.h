#pragma once

#include <numbers>

#include "simcore/anim/rig.h"

// Angles are in radians here. None of this feeds a world's state, so it may use the C library's
// trigonometry.

namespace throng {

constexpr Vec3 leftward(1, 0, 0);
constexpr Vec3 upward(0, 1, 0);
constexpr Vec3 forward(0, 0, 1);

inline float wrapRadians(float angle) {
  return std::remainder(angle, 2 * std::numbers::pi_v<float>);
}

inline Vec3 unitOr(Vec3 vector, Vec3 fallback) {
  const float length = glm::length(vector);
  return length > 1e-6F ? vector / length : fallback;
}

/// Returns the rotation vector: the axis scaled by the angle, the short way round.
inline Vec3 vectorOf(Quat turn) {
  const Vec3 axis = Vec3(turn.x, turn.y, turn.z) * std::copysign(1.0F, turn.w);
  const float sine = glm::length(axis);
  return axis * (sine > 1e-6F ? 2 * std::atan2(sine, std::abs(turn.w)) / sine : 2);
}

inline Quat turnOf(Vec3 vector) {
  return glm::angleAxis(glm::length(vector), unitOr(vector, leftward));
}

/// Returns the shortest rotation between two directions, or the identity if either is zero.
inline Quat turnBetween(Vec3 from, Vec3 to) {
  const bool isDefined = glm::length(from) > 1e-6F && glm::length(to) > 1e-6F;
  return isDefined ? Quat(glm::normalize(from), glm::normalize(to)) : Quat(1, 0, 0, 0);
}

inline Quat blended(Quat from, Quat to, float share) {
  return glm::normalize(from * (1 - share) + to * std::copysign(share, glm::dot(from, to)));
}

inline Joint blended(const Joint& from, const Joint& to, float share) {
  return {blended(from.rotation, to.rotation, share), glm::mix(from.position, to.position, share)};
}

/// Returns the yaw of a direction, and its pitch above the horizon.
inline Vec2 anglesOf(Vec3 direction) {
  return {std::atan2(direction.x, direction.z),
          std::atan2(direction.y, glm::length(flat(direction)))};
}

/// Returns the rotation that takes +Z to the direction with this yaw and pitch.
inline Quat turnToAngles(Vec2 angles) {
  return glm::angleAxis(angles.x, upward) * glm::angleAxis(-angles.y, leftward);
}

}  // namespace throng
