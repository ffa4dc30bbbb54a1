#include "simcore/anim/post_process/crouch.h"

namespace throng {

void crouch(const BodyPose& pose, float depth) {
  const HumanoidMap& humanoid = pose.humanoid;
  pose.move(humanoid.pelvis, Vec3(0, -1, -0.35F) * depth);
  pose.turn(humanoid.pelvis, glm::angleAxis(0.7F * depth / humanoid.legLength, leftward));
}

SavedLimbs::SavedLimbs(const BodyPose& pose) : pose_(pose), feet_(pose.feet()) {
  for (const int side : {0, 1}) {
    const Limb& arm = pose.humanoid.arms[side];
    const float down =
        (pose[arm.upper].position.y - pose[arm.end].position.y) / pose.humanoid.armLength;
    arms_[side] = pose[arm.upper].rotation;
    slackness_[side] = glm::smoothstep(0.72F, 0.86F, down);
  }
}

void SavedLimbs::settle() const {
  pose_.placeFeet(feet_);
  for (const int side : {0, 1}) {
    const Limb& arm = pose_.humanoid.arms[side];
    const Vec3 back =
        vectorOf(arms_[side] * glm::conjugate(pose_[arm.upper].rotation)) * slackness_[side];
    // The elbow bends a little, which keeps the hand off the ground.
    pose_.turn(arm.upper, turnOf(0.85F * back));
    pose_.turn(arm.lower, turnOf(0.7F * std::min(back.x, 0.0F) * leftward));
  }
}

}  // namespace throng
