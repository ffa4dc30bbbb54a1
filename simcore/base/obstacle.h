#pragma once

#include "simcore/base/footprint.h"
#include "simcore/base/plain.h"

namespace throng {

/// An upright cylinder or box that the game supplies. Agents walk round it and are pushed by it.
struct Obstacle {
  static constexpr const char* savedName = "obstacle";

  Vec3 position{0};  ///< The centre of its base.
  Vec2 velocity{0};
  float radius = 0;  ///< 0 for a box.
  float height = 0;
  Vec2 half{0};  ///< Half of a box's width, and half of its length.
  Vec2 heading{0, 1};
  Bool keepsRoutes;  ///< It changes no route, however long it stands.

  bool isBox() const { return half != Vec2(0); }
  /// Returns the box, or a cylinder's axis.
  Footprint core() const { return {position, heading, half, height}; }
  /// Returns the metres from its outline to a point, which are negative inside.
  float gapTo(Vec2 point) const { return core().gapTo(point) - radius; }
  /// Returns half of its extent along X and along Z.
  Vec2 reach() const {
    return glm::abs(perpendicular(heading)) * half.x + glm::abs(heading) * half.y + radius;
  }

  bool operator==(const Obstacle&) const = default;

  static void fields(auto& self, auto field) {
    field("position", self.position);
    field("velocity", self.velocity);
    field("radius", self.radius);
    field("height", self.height);
    field("half", self.half);
    field("heading", self.heading);
    field("keepsRoutes", self.keepsRoutes);
  }
};

}  // namespace throng
