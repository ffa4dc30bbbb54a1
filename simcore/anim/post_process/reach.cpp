#include "simcore/anim/post_process/reach.h"

#include "simcore/anim/post_process/busy_arms.h"
#include "simcore/anim/post_process/full_body_ik.h"
#include "simcore/base/axes.h"

namespace throng {
namespace {

HandTarget targetOfHands(const PostProcessInput& input) {
  const AnimatedAgent& agent = input.agent;
  if (agent.contact.hands != Hands::None || agent.destinationInUse == noIndex) {
    return agent.contact;
  }
  const Destination& destination = input.assets.destinations[agent.destinationInUse];
  const Vec3 handle = input.ownPoint(handleOf(destination));
  const bool isAtHand = handle.z > 0 && glm::length(flat(handle)) < input.animSet.rig->height;
  return {isAtHand ? destination.reachWith : Hands::None, handleOf(destination)};
}

}  // namespace

Vec3 handleOf(const Destination& destination) {
  return destination.position + rotationOf(destination.rotation) * destination.handle;
}

void Reach::apply(const PostProcessInput& input, const BodyPose& pose) {
  const HandTarget wanted = targetOfHands(input);
  // Someone who has both hands full can spare one of them, and no more.
  const bool isWanted = wanted.hands != Hands::None &&
                        (wanted.hands != Hands::Both || std::ranges::min(busyArmsOf(input)) == 0);
  target_ = isWanted ? wanted : target_;
  const float eased =
      glm::smoothstep(0.0F, 0.97F, weight_.follow(isWanted ? 1 : 0, 0.25F, input.elapsed));
  const float weight = eased * input.weightOf(PostProcessStep::Reach);
  if (weight < 1e-3F) {
    return;
  }
  const Vec3 handle = input.ownPoint(target_.point);
  const float spacing = target_.hands == Hands::Both ? 0.2F * pose.humanoid.armLength : 0;
  std::array<std::optional<Vec3>, 2> wrists;
  std::array<std::optional<Joint>, 2> palms;
  for (const int side : {0, 1}) {
    if (target_.hands == (side == 0 ? Hands::Right : Hands::Left)) {
      continue;
    }
    const Limb& arm = pose.humanoid.arms[side];
    const Vec3 grip = handle + leftward * (side == 0 ? spacing : -spacing);
    const Vec3 fingers = pose.palmOf(side) - pose[arm.end].position;
    const Vec3 pointing = unitOr(grip - pose[arm.upper].position, forward) + 0.4F * forward;
    const Quat turn = turnOf(vectorOf(turnBetween(fingers, pointing)) * weight);
    palms[side] = {turn * pose[arm.end].rotation, glm::mix(pose.palmOf(side), grip, weight)};
    // A hanging arm is already past its comfortable reach, and that must not start a crouch.
    const Vec3 wrist = palms[side]->position - turn * fingers;
    wrists[side] = glm::mix(pose[arm.upper].position, wrist, std::min(1.0F, 0.9F + weight));
  }
  bringWithinReach(pose, wrists);
  for (const int side : {0, 1}) {
    if (const Index hand = pose.humanoid.arms[side].end; palms[side]) {
      pose.turn(hand, palms[side]->rotation * glm::conjugate(pose[hand].rotation));
      pose.placePalm(side, palms[side]->position);
    }
  }
}

}  // namespace throng
