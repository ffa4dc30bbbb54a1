#pragma once

#include "simcore/base/angles.h"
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

  Vec3 eye() const { return position + Vec3(0, eyeHeight, 0); }

  /// Whether a point is in the field of view, seen from above. Walls do not count.
  bool hasInView(Vec3 point, float extraDegrees = 0) const {
    const float bearing = yawOfDirection(flat(point - position));
    return std::abs(wrapDegrees(bearing - yaw)) <= fieldOfView / 2 + extraDegrees;
  }

  static void fields(auto& self, auto field) {
    field("position", self.position);
    field("velocity", self.velocity);
    field("yaw", self.yaw);
    field("fieldOfView", self.fieldOfView);
    field("eyeHeight", self.eyeHeight);
    field("warnsCrowd", self.warnsCrowd);
  }
};

/// An upright cylinder that the game supplies. Agents walk round it and are pushed by it.
struct Obstacle {
  static constexpr const char* savedName = "obstacle";

  Vec3 position{0};  ///< The centre of its base.
  Vec2 velocity{0};
  float radius = 0;
  float height = 0;

  static void fields(auto& self, auto field) {
    field("position", self.position);
    field("velocity", self.velocity);
    field("radius", self.radius);
    field("height", self.height);
  }
};

}  // namespace throng
