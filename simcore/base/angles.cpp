#include "simcore/base/angles.h"

#include <cmath>
#include <numbers>

namespace throng {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Evaluates the Taylor series, for angles within 45 degrees of zero.
Vec2 sineAndCosine(double degrees) {
  const double x = degrees * radiansPerDegree;
  const double xx = x * x;
  const double sine = x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
  const double cosine = 1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56)));
  return {static_cast<float>(sine), static_cast<float>(cosine)};
}

/// Returns degrees, for a slope in [0, 1]. Steep slopes are measured from 45 degrees, where the
/// series converges quickly.
double arcTangent(double slope) {
  const bool isSteep = slope > std::numbers::sqrt2 - 1;
  const double x = isSteep ? (slope - 1) / (slope + 1) : slope;
  const double xx = x * x;
  const double radians = x * (1 - xx * (1.0 / 3 - xx * (1.0 / 5 - xx * (1.0 / 7 - xx / 9))));
  return radians / radiansPerDegree + (isSteep ? 45 : 0);
}

}  // namespace

float wrapDegrees(float angle) {
  return angle - 360 * std::floor((angle + 180) / 360);
}

Vec2 directionOfYaw(float yaw) {
  const float wrapped = wrapDegrees(yaw);
  const int quarters = static_cast<int>(std::floor(wrapped / 90 + 0.5F));
  Vec2 direction = sineAndCosine(wrapped - 90.0 * quarters);
  for (int turn = 0; turn < (quarters & 3); ++turn) {
    direction = -perpendicular(direction);
  }
  return direction;
}

float yawOfDirection(Vec2 direction) {
  const double across = std::abs(direction.x);
  const double ahead = std::abs(direction.y);
  if (across == 0 && ahead == 0) {
    return 0;
  }
  const double acute =
      across > ahead ? 90 - arcTangent(ahead / across) : arcTangent(across / ahead);
  const double turn = direction.y < 0 ? 180 - acute : acute;
  return static_cast<float>(direction.x < 0 ? -turn : turn);
}

float turnToward(float from, float to, float maxTurn) {
  return wrapDegrees(from + std::clamp(wrapDegrees(to - from), -maxTurn, maxTurn));
}

Vec2 turnToward(Vec2 from, Vec2 to, float maxTurn) {
  // An arc is never much longer than its chord, so most turns need no trigonometry.
  constexpr auto chordPerDegree = static_cast<float>(radiansPerDegree * 2 / std::numbers::pi);
  if (lengthSquared(to - from) <= square(maxTurn * chordPerDegree)) {
    return to;
  }
  const Vec2 sineCosine = directionOfYaw(std::min(maxTurn, 180.0F));
  const bool hasNoDirection = lengthSquared(from) < 1e-6F;
  if (hasNoDirection || glm::dot(from, to) >= sineCosine.y) {
    return to;
  }
  const float side = cross(from, to) < 0 ? -1 : 1;
  return glm::normalize(from * sineCosine.y + perpendicular(from) * (side * sineCosine.x));
}

}  // namespace throng
