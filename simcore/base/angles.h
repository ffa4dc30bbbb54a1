#pragma once

#include "simcore/base/geometry.h"

// Angles are in degrees. These functions use only + - * /, because the C library's trigonometry
// gives different last bits on different platforms.

namespace throng {

/// Returns the same angle in [-180, 180).
float wrapDegrees(float angle);

/// Returns the direction that an object faces: +Z at yaw 0, +X at yaw 90. This is (sine, cosine),
/// and it is exact at multiples of 90.
Vec2 directionOfYaw(float yaw);

/// Inverts `directionOfYaw`, within 0.001 degrees. A zero vector has yaw 0.
float yawOfDirection(Vec2 direction);

/// Returns the angle `from`, turned the short way toward `to` by at most `maxTurn`.
float turnToward(float from, float to, float maxTurn);
/// Returns the unit direction `from`, turned the short way toward `to` by at most `maxTurn`.
Vec2 turnToward(Vec2 from, Vec2 to, float maxTurn);

}  // namespace throng
