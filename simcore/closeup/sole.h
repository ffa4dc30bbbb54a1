#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Where one foot is to go. The steps that move feet pass it from one to the next.
struct Sole {
  /// As it is in the pose.
  Sole(const Shot& shot, const BodyPose& pose, int side);

  void shift(const Shot& shot, Vec3 inLevel);
  /// About the ground under its ball, by a turn in the agent's own space.
  void turn(Quat by);

  Joint ankle;       ///< In the agent's own space.
  Vec3 ball;         ///< Likewise.
  float ballToHeel;  ///< Metres.
  float lift;        ///< Of its lower end above the clip's ground, in lengths of a leg.
  float onBall;      ///< From 0 while it rests on its heel with its toes up, to 1.
  float hold = 0;    ///< From 0 to 1: how firmly it is planted.
};

using Soles = std::array<Sole, 2>;

}  // namespace throng
