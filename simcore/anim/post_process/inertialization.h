#pragma once

#include "simcore/anim/post_process/body_pose.h"

namespace throng {

/// Hides a switch from one source of poses to another. Each bone keeps its position and velocity,
/// and its offset from the new source then decays.
class Inertialization {
 public:
  /// Starts a blend. Call it on the frame of a switch, before `apply`. `before` is the new source's
  /// pose for the last frame, and `pose` is its pose now.
  void restart(const BodyPose& pose, const Joints& before, float elapsed, float duration);
  void apply(const BodyPose& pose, float elapsed);

 private:
  struct Offset {
    Vec3 turn, spin;
    Vec3 shift, drift;
  };

  Joints last_, earlier_;  ///< The last two poses that `apply` produced.
  float between_ = 0;      ///< Seconds between those two poses.
  std::vector<Offset> offsets_;
  float age_ = 0;
  float duration_ = 0;
};

}  // namespace throng
