#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// The IK target of one foot. Each step that moves the feet adjusts it in turn.
struct FootTarget {
  /// Starts from the foot's place in the pose.
  FootTarget(const PostProcessInput& input, const BodyPose& pose, int side);

  void shift(const PostProcessInput& input, Vec3 inLevel);
  /// Rotates the foot about the ground under its ball. `by` is in character space.
  void turn(Quat by);

  Joint ankle;       ///< In character space.
  Vec3 ball;         ///< The ball of the foot, in character space.
  float ballToHeel;  ///< Metres.
  float lift;        ///< The height of its lower end above the clip's ground, in leg lengths.
  float onBall;      ///< From 0, on the heel with the toes up, to 1, on the ball.
  float hold = 0;    ///< From 0 to 1: how firmly it is planted.
};

using Soles = std::array<FootTarget, 2>;

}  // namespace throng
