#pragma once

#include "simcore/base/geometry.h"

namespace throng {

/// An upright box that stands on the ground, such as a vehicle.
struct Footprint {
  Vec3 position;  ///< The ground under its middle.
  Vec2 heading;
  Vec2 half;  ///< Half of its width, and half of its length.
  float height;

  /// Returns a direction as so much to the right, and so much ahead.
  Vec2 toLocal(Vec2 direction) const {
    return {cross(heading, direction), glm::dot(heading, direction)};
  }
  Vec2 toLevel(Vec2 local) const { return perpendicular(heading) * local.x + heading * local.y; }
  Vec2 localOf(Vec2 point) const { return toLocal(point - flat(position)); }

  bool isOnFloorOf(float feet) const {
    return feet > position.y - 1.7F && feet < position.y + std::max(height, 1.0F);
  }
  /// Returns the metres from its outline to a point, which are negative inside.
  float gapTo(Vec2 point) const {
    const Vec2 beyond = glm::abs(localOf(point)) - half;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
  }
  /// Returns the unit direction in which that gap grows fastest.
  Vec2 outwardAt(Vec2 point) const {
    const Vec2 local = localOf(point);
    const Vec2 beyond = glm::abs(local) - half;
    const Vec2 away = unitOr(glm::max(beyond, 0.0F), beyond.x > beyond.y ? Vec2(1, 0) : Vec2(0, 1));
    return toLevel(away * Vec2(local.x < 0 ? -1 : 1, local.y < 0 ? -1 : 1));
  }
  bool overlaps(const Footprint& other) const {
    const auto spans = [](const Footprint& one, const Footprint& two) {
      const Vec2 reach = glm::abs(one.toLocal(two.toLevel({two.half.x, 0}))) +
                         glm::abs(one.toLocal(two.toLevel({0, two.half.y})));
      const Vec2 gap = glm::abs(one.localOf(flat(two.position))) - one.half - reach;
      return gap.x < 0 && gap.y < 0;
    };
    return isOnFloorOf(other.position.y) && spans(*this, other) && spans(other, *this);
  }
};

}  // namespace throng
