#include "simcore/anim/post_process/reach.h"

#include "simcore/anim/post_process/crouch.h"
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

/// Returns how far a point is beyond an arm's comfortable reach.
float shortfallOf(const BodyPose& pose, int side, Vec3 point) {
  const Limb& arm = pose.humanoid.arms[side];
  return std::max(0.0F,
                  glm::distance(point, pose[arm.upper].position) - 0.93F * pose.lengthOf(arm));
}

/// Crouches, shifts and bends the body until that side's wrist can reach the point `wrist`.
void bringWithinReach(const BodyPose& pose, int side, Vec3 wrist) {
  const HumanoidMap& humanoid = pose.humanoid;
  const Vec3& shoulder = pose[humanoid.arms[side].upper].position;
  const auto shortfall = [&] { return shortfallOf(pose, side, wrist); };
  const Vec3 toward = unitOr(wrist - shoulder, forward);
  const float size = humanoid.legLength;
  const float sideways = std::min(0.35F * shortfall() * glm::length(flat(toward)), 0.2F * size);
  // A horizontal shift of the pelvis needs some bend in the knees too.
  crouch(pose,
         std::min(0.65F * shortfall() * std::max(-toward.y, 0.0F) + 0.3F * sideways, 0.55F * size));
  pose.move(humanoid.pelvis, atHeight(unitOr(flat(toward), {0, 1}) * sideways, 0));
  for (int pass = 0; pass < 4; ++pass) {
    const Vec3 base = pose[humanoid.spine.front()].position;
    const Vec3 whole = vectorOf(turnBetween(shoulder - base, wrist - base));
    const float angle =
        std::min({1.3F * shortfall() / std::max(glm::distance(shoulder, base), 0.01F),
                  glm::length(whole), 0.3F});
    pose.spread(humanoid.spine, unitOr(whole, leftward) * angle);
  }
}

}  // namespace

Vec3 handleOf(const Destination& destination) {
  return destination.position + rotationOf(destination.rotation) * destination.handle;
}

void Reach::apply(const PostProcessInput& input, const BodyPose& pose) {
  const HandTarget wanted = targetOfHands(input);
  const bool isWanted = wanted.hands != Hands::None;
  target_ = isWanted ? wanted : target_;
  const float eased =
      glm::smoothstep(0.0F, 0.97F, weight_.follow(isWanted ? 1 : 0, 0.25F, input.elapsed));
  const float weight = eased * input.weightOf(PostProcessStep::Reach);
  if (weight < 1e-3F) {
    return;
  }
  const Vec3 handle = input.ownPoint(target_.point);
  const float spacing = target_.hands == Hands::Both ? 0.2F * pose.humanoid.armLength : 0;
  const SavedLimbs limbs(pose);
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
    bringWithinReach(pose, side,
                     glm::mix(pose[arm.upper].position, wrist, std::min(1.0F, 0.9F + weight)));
  }
  limbs.settle();
  for (const int side : {0, 1}) {
    if (const Index hand = pose.humanoid.arms[side].end; palms[side]) {
      pose.turn(hand, palms[side]->rotation * glm::conjugate(pose[hand].rotation));
      pose.placePalm(side, palms[side]->position);
    }
  }
}

}  // namespace throng
