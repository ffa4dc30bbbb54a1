#pragma once

#include "simcore/base/geometry.h"

// Angles are in degrees. These are built from + - * / alone, because the C library's trigonometry
// gives different last bits on different platforms.

namespace throng {

/// The same angle in [-180, 180).
float wrapDegrees(float angle);

/// The way that an object faces: +Z at yaw 0, +X at yaw 90. This is (sine, cosine), and it is
/// exact at multiples of 90.
Vec2 directionOfYaw(float yaw);

/// The inverse of `directionOfYaw`, within 0.001 degrees. A zero vector has yaw 0.
float yawOfDirection(Vec2 direction);

/// `from`, turned the short way toward `to` by `maxTurn` at most.
float turnToward(float from, float to, float maxTurn);
/// The same, for unit directions.
Vec2 turnToward(Vec2 from, Vec2 to, float maxTurn);

}  // namespace throng
