#pragma once

#include <algorithm>

#include "simcore/base/angles.h"

namespace throng {

/// The pyramid that a camera sees.
class Frustum {
 public:
  /// A field of view must be less than this many degrees.
  static constexpr float widest = 179;

  /// `gaze` and `up` are unit vectors at right angles. `degrees` is the horizontal field of view,
  /// and `aspect` is the picture's width over its height.
  Frustum(Vec3 eye, Vec3 gaze, Vec3 up, float degrees, float aspect)
      : eye_(eye),
        gaze_(gaze),
        up_(up),
        side_(glm::cross(gaze, up)),
        across_(directionOfYaw(degrees / 2)),
        along_(glm::normalize(Vec2(across_.x, across_.y * aspect))) {}

  /// Whether a sphere may be in view.
  bool touches(Vec3 centre, float radius) const {
    const Vec3 offset = centre - eye_;
    const float depth = glm::dot(offset, gaze_);
    const float aside = std::abs(glm::dot(offset, side_)) * across_.y - depth * across_.x;
    const float above = std::abs(glm::dot(offset, up_)) * along_.y - depth * along_.x;
    return std::max({aside, above, -depth}) <= radius;
  }

 private:
  Vec3 eye_, gaze_, up_, side_;
  Vec2 across_, along_;  ///< The sine and the cosine of half of each field of view.
};

}  // namespace throng
