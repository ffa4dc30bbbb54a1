#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Turns the spine and the head toward an agent's aim or look-at target.
class Aim {
 public:
  /// Updates the aim. Overlays depend on it, so call this before applying them.
  void update(const PostProcessInput& input);
  void apply(const BodyPose& pose) const;

  /// Returns how much the agent aims with its body, and not only its head, from 0 to 1.
  float commitment() const { return weight_ * commitment_.value(); }
  /// Returns the part of the aim's pitch that the spine leaves to the arms, in radians.
  float armPitch() const { return armPitch_; }

 private:
  Spring<Vec2> angles_;  ///< Yaw and pitch, in world space.
  Spring<float> sweep_;  ///< The pitch that the arms follow.
  Spring<float> interest_;
  Spring<float> commitment_;
  Vec2 ownAngles_{0};
  float armPitch_ = 0;
  float weight_ = 0;
};

}  // namespace throng
