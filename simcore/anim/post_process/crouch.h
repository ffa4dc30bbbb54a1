#pragma once

#include "simcore/anim/post_process/body_pose.h"

namespace throng {

/// Lowers the pelvis and sets it back, and tips the trunk forward to balance. `depth` is in the
/// character's own units.
void crouch(const BodyPose& pose, float depth);

/// Records the feet and the arms before the trunk is moved, to restore them afterwards.
class SavedLimbs {
 public:
  explicit SavedLimbs(const BodyPose& pose);

  /// Puts the feet back where they were, and lets an arm that was hanging hang again.
  void settle() const;

 private:
  const BodyPose& pose_;
  BodyPose::Feet feet_;
  std::array<Quat, 2> arms_;
  std::array<float, 2> slackness_;
};

}  // namespace throng
