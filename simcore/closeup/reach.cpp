#include "simcore/closeup/reach.h"

#include "simcore/base/axes.h"
#include "simcore/closeup/crouch.h"

namespace throng {
namespace {

using Hands = Destination::Hands;

bool isAtAHandle(const Shot& shot) {
  const AgentView& agent = shot.agent;
  if (agent.destination == noIndex ||
      (agent.activity != Activity::Using && agent.activity != Activity::Staying)) {
    return false;
  }
  const Destination& destination = shot.pack.destinations[agent.destination];
  const Vec3 handle = shot.ownPoint(handleOf(destination));
  return destination.reachWith != Hands::None && handle.z > 0 &&
         glm::length(flat(handle)) < shot.repertoire.rig->height;
}

/// How much farther away a point is than an arm reaches in comfort.
float shortfallOf(const BodyPose& pose, int side, Vec3 point) {
  const Limb& arm = pose.physique.arms[side];
  return std::max(0.0F,
                  glm::distance(point, pose[arm.upper].position) - 0.93F * pose.lengthOf(arm));
}

/// `wrist` is where that side's wrist is to be.
void bringWithinReach(const BodyPose& pose, int side, Vec3 wrist) {
  const Physique& physique = pose.physique;
  const Vec3& shoulder = pose[physique.arms[side].upper].position;
  const auto shortfall = [&] { return shortfallOf(pose, side, wrist); };
  const Vec3 toward = unitOr(wrist - shoulder, forward);
  const float size = physique.legLength;
  const float sideways = std::min(0.35F * shortfall() * glm::length(flat(toward)), 0.2F * size);
  // A step's worth of shift takes some bend in the knees too.
  crouch(pose,
         std::min(0.65F * shortfall() * std::max(-toward.y, 0.0F) + 0.3F * sideways, 0.55F * size));
  pose.move(physique.pelvis, atHeight(unitOr(flat(toward), {0, 1}) * sideways, 0));
  for (int pass = 0; pass < 4; ++pass) {
    const Vec3 base = pose[physique.spine.front()].position;
    const Vec3 whole = vectorOf(turnBetween(shoulder - base, wrist - base));
    const float angle =
        std::min({1.3F * shortfall() / std::max(glm::distance(shoulder, base), 0.01F),
                  glm::length(whole), 0.3F});
    pose.spread(physique.spine, unitOr(whole, leftward) * angle);
  }
}

}  // namespace

Vec3 handleOf(const Destination& destination) {
  return destination.position + rotationOf(destination.rotation) * destination.handle;
}

void Reach::apply(const Shot& shot, const BodyPose& pose) {
  const bool isWanted = isAtAHandle(shot);
  destination_ = isWanted ? shot.agent.destination : destination_;
  const float eased =
      glm::smoothstep(0.0F, 0.97F, weight_.follow(isWanted ? 1 : 0, 0.25F, shot.elapsed));
  const float weight = eased * shot.weightOf(Step::Reach);
  if (weight < 1e-3F) {
    return;
  }
  const Destination& destination = shot.pack.destinations[destination_];
  const Vec3 handle = shot.ownPoint(handleOf(destination));
  const float spacing = destination.reachWith == Hands::Both ? 0.2F * pose.physique.armLength : 0;
  const Limbs limbs(pose);
  std::array<std::optional<Joint>, 2> palms;
  for (const int side : {0, 1}) {
    if (destination.reachWith == (side == 0 ? Hands::Right : Hands::Left)) {
      continue;
    }
    const Limb& arm = pose.physique.arms[side];
    const Vec3 grip = handle + leftward * (side == 0 ? spacing : -spacing);
    const Vec3 fingers = pose.palmOf(side) - pose[arm.end].position;
    const Vec3 pointing = unitOr(grip - pose[arm.upper].position, forward) + 0.4F * forward;
    const Quat turn = turnOf(vectorOf(turnBetween(fingers, pointing)) * weight);
    palms[side] = {turn * pose[arm.end].rotation, glm::mix(pose.palmOf(side), grip, weight)};
    // An arm that hangs is longer than is comfortable, and that must not start a crouch.
    const Vec3 wrist = palms[side]->position - turn * fingers;
    bringWithinReach(pose, side,
                     glm::mix(pose[arm.upper].position, wrist, std::min(1.0F, 0.9F + weight)));
  }
  limbs.settle();
  for (const int side : {0, 1}) {
    if (const Index hand = pose.physique.arms[side].end; palms[side]) {
      pose.turn(hand, palms[side]->rotation * glm::conjugate(pose[hand].rotation));
      pose.placePalm(side, palms[side]->position);
    }
  }
}

}  // namespace throng
