#pragma once

#include "simcore/closeup/body_pose.h"

namespace throng {

/// Lowers the pelvis and sets it back, and tips the trunk forward to balance. `depth` is in the
/// character's own units.
void crouch(const BodyPose& pose, float depth);

/// Notes the feet and the arms before the trunk is moved, to put them right afterwards.
class Limbs {
 public:
  explicit Limbs(const BodyPose& pose);

  /// The feet go back to where they were, and an arm that was hanging hangs again.
  void settle() const;

 private:
  const BodyPose& pose_;
  BodyPose::Feet feet_;
  std::array<Quat, 2> arms_;
  std::array<float, 2> slackness_;
};

}  // namespace throng
