#pragma once

#include "simcore/base/angles.h"
#include "simcore/base/frustum.h"
#include "simcore/base/plain.h"

namespace throng {

/// The height of an agent's head in metres, for a figure of scale 1.
constexpr float headHeight = 1.7F;

/// A player at one moment.
struct PlayerState {
  static constexpr const char* savedName = "player";

  Vec3 position{0};  ///< The position of the feet.
  Vec2 velocity{0};
  float yaw = 0;
  float fieldOfView = 90;
  float eyeHeight = 1.6F;
  Bool warnsCrowd = true;
  // A camera's directions. Without them, the player sees a wedge that is as tall as the level.
  Vec3 gaze{0};
  Vec3 up{0};
  float aspect = 1;  ///< The width of the camera's picture over its height.

  Vec3 eye() const { return position + Vec3(0, eyeHeight, 0); }

  /// Whether someone whose feet are at a point is in the field of view. Walls do not count.
  bool hasInView(Vec3 feet, float extraDegrees = 0) const {
    if (gaze != Vec3(0) && fieldOfView + 2 * extraDegrees < Frustum::widest) {
      constexpr float halfHeight = 0.55F * headHeight;
      return Frustum(eye(), gaze, up, fieldOfView + 2 * extraDegrees, aspect)
          .touches(feet + Vec3(0, halfHeight, 0), halfHeight);
    }
    const float bearing = yawOfDirection(flat(feet - position));
    return (gaze != Vec3(0) && fieldOfView < Frustum::widest) ||
           std::abs(wrapDegrees(bearing - yaw)) <= fieldOfView / 2 + extraDegrees;
  }

  bool operator==(const PlayerState&) const = default;

  static void fields(auto& self, auto field) {
    field("position", self.position);
    field("velocity", self.velocity);
    field("yaw", self.yaw);
    field("fieldOfView", self.fieldOfView);
    field("eyeHeight", self.eyeHeight);
    field("warnsCrowd", self.warnsCrowd);
    field("gaze", self.gaze);
    field("up", self.up);
    field("aspect", self.aspect);
  }
};

}  // namespace throng
