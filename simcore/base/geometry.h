#pragma once

#include <algorithm>
#include <optional>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace throng {

/// A point or direction in the ground plane: world x, then world z.
using Vec2 = glm::vec2;
/// A point or direction in metres, right-handed, with Y up.
using Vec3 = glm::vec3;

inline Vec2 flat(Vec3 point) {
  return {point.x, point.z};
}

inline Vec3 atHeight(Vec2 point, float height) {
  return {point.x, height, point.y};
}

/// Returns a positive value when `b` lies on the side of `a` that `perpendicular(a)` points to.
inline float cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

inline Vec2 perpendicular(Vec2 a) {
  return {-a.y, a.x};
}

inline float square(float x) {
  return x * x;
}

inline float lengthSquared(Vec2 a) {
  return glm::dot(a, a);
}

/// Returns the unit vector along `a`, or `fallback` when `a` is too short to have a direction.
inline Vec2 unitOr(Vec2 a, Vec2 fallback) {
  const float length = glm::length(a);
  return length > 1e-6F ? a / length : fallback;
}

inline Vec2 limitLength(Vec2 a, float limit) {
  const float length = glm::length(a);
  return length > limit ? a * (limit / length) : a;
}

/// Returns where a segment is nearest to a point: from 0 at its start to 1 at its end.
inline float shareAlong(Vec2 point, Vec2 start, Vec2 end) {
  const Vec2 along = end - start;
  const float share = glm::dot(point - start, along) / std::max(lengthSquared(along), 1e-12F);
  return std::clamp(share, 0.0F, 1.0F);
}

inline float distanceToSegment(Vec2 point, Vec2 start, Vec2 end) {
  return glm::distance(point, start + (end - start) * shareAlong(point, start, end));
}

/// Returns where the segment from `a` to `b` crosses another: from 0 at `a` to 1 at `b`.
inline std::optional<float> shareAtCrossing(Vec2 a, Vec2 b, Vec2 start, Vec2 end) {
  const float before = cross(end - start, a - start);
  const float after = cross(end - start, b - start);
  const bool meets = before != after && before * after <= 0 &&
                     cross(b - a, start - a) * cross(b - a, end - a) <= 0;
  return meets ? std::optional(before / (before - after)) : std::nullopt;
}

}  // namespace throng
