#include "simcore/closeup/cover.h"

#include "simcore/closeup/crouch.h"

namespace throng {
namespace {

float topOf(const BodyPose& pose) {
  const Vec3 head = pose.rig.bones[pose.physique.head].position;
  return pose.pointOn(pose.physique.head, {head.x, pose.rig.height, head.z}).y;
}

/// `effort` is from 0 to 1.
void duck(const BodyPose& pose, float effort) {
  const Physique& physique = pose.physique;
  crouch(pose, 0.68F * physique.legLength * effort);
  const float hunch = 0.9F * square(effort);
  pose.spread(physique.spine, leftward * hunch);
  // It still looks ahead.
  pose.turn(physique.head, glm::angleAxis(-0.6F * (hunch + 0.5F * effort), leftward));
}

}  // namespace

void Cover::apply(const Shot& shot, const BodyPose& pose, Joints& spare) {
  const Behavior* behavior = shot.behavior();
  const float asked =
      shot.request.coverHeight.value_or(behavior != nullptr ? behavior->coverHeight : 0);
  const float clear = 1.15F * pose.rig.height;
  const float height = height_.follow(
      asked > 0 ? std::min(asked / shot.agent.scale.y, clear) : clear, 0.25F, shot.elapsed);
  // A jump can take the head higher than `clear`, and that is no reason to duck.
  const float weight =
      shot.weightOf(Step::Cover) * fadingOut(height, pose.rig.height, 0.99F * clear);
  if (weight <= 0 || topOf(pose) <= height) {
    return;
  }
  const BodyPose trial(pose.rig, pose.physique, spare);
  float low = 0;
  float high = 1;
  for (int halving = 0; halving < 8; ++halving) {
    spare = pose.joints;
    const float effort = (low + high) / 2;
    duck(trial, effort);
    (topOf(trial) > height ? low : high) = effort;
  }
  const Limbs limbs(pose);
  duck(pose, weight * (low + high) / 2);
  limbs.settle();
}

}  // namespace throng
