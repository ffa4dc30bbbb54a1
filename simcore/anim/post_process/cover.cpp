#include "simcore/anim/post_process/cover.h"

#include "simcore/anim/post_process/crouch.h"

namespace throng {
namespace {

float topOf(const BodyPose& pose) {
  const Vec3 head = pose.rig.bones[pose.humanoid.head].position;
  return pose.pointOn(pose.humanoid.head, {head.x, pose.rig.height, head.z}).y;
}

/// Crouches and hunches the body. `effort` is from 0 to 1.
void duck(const BodyPose& pose, float effort) {
  const HumanoidMap& humanoid = pose.humanoid;
  crouch(pose, 0.68F * humanoid.legLength * effort);
  const float hunch = 0.9F * square(effort);
  pose.spread(humanoid.spine, leftward * hunch);
  // The head turns back up, to keep looking ahead.
  pose.turn(humanoid.head, glm::angleAxis(-0.6F * (hunch + 0.5F * effort), leftward));
}

}  // namespace

void Cover::apply(const PostProcessInput& input, const BodyPose& pose, Joints& spare) {
  const Behavior* behavior = input.behavior();
  const float asked =
      input.request.coverHeight.value_or(behavior != nullptr ? behavior->coverHeight : 0);
  const float clear = 1.15F * pose.rig.height;
  const float height = height_.follow(
      asked > 0 ? std::min(asked / input.agent.scale.y, clear) : clear, 0.25F, input.elapsed);
  // A jump can take the head higher than `clear`, and that is no reason to duck.
  const float weight =
      input.weightOf(PostProcessStep::Cover) * fadingOut(height, pose.rig.height, 0.99F * clear);
  if (weight <= 0 || topOf(pose) <= height) {
    return;
  }
  const BodyPose trial(pose.rig, pose.humanoid, spare);
  float low = 0;
  float high = 1;
  for (int halving = 0; halving < 8; ++halving) {
    spare = pose.joints;
    const float effort = (low + high) / 2;
    duck(trial, effort);
    (topOf(trial) > height ? low : high) = effort;
  }
  const SavedLimbs limbs(pose);
  duck(pose, weight * (low + high) / 2);
  limbs.settle();
}

}  // namespace throng
