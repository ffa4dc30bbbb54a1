#pragma once

#include "simcore/closeup/body_pose.h"

namespace throng {

/// Hides a switch from one source of poses to another. Each bone carries on from where it was, as
/// fast as it was moving, and its offset from the new source then dies away.
class Inertia {
 public:
  /// For the frame of a switch, before `apply`. `before` is what the new source would have given in
  /// the last frame, and `pose` is what it gives now.
  void restart(const BodyPose& pose, const Joints& before, float elapsed, float duration);
  void apply(const BodyPose& pose, float elapsed);

 private:
  struct Offset {
    Vec3 turn, spin;
    Vec3 shift, drift;
  };

  Joints last_, earlier_;  ///< As they left here.
  float between_ = 0;      ///< Seconds.
  std::vector<Offset> offsets_;
  float age_ = 0;
  float duration_ = 0;
};

}  // namespace throng
