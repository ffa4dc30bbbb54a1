#include "simcore/anim/post_process/full_body_ik.h"

#include "simcore/anim/post_process/crouch.h"
#include "simcore/base/axes.h"

namespace throng {
namespace {

/// Returns how far a point is beyond an arm's comfortable reach.
float shortfallOf(const BodyPose& pose, int side, Vec3 point) {
  const Limb& arm = pose.humanoid.arms[side];
  return std::max(0.0F,
                  glm::distance(point, pose[arm.upper].position) - 0.93F * pose.lengthOf(arm));
}

/// Lowers the pelvis and shifts it toward a target.
void movePelvis(const BodyPose& pose, int side, Vec3 wrist) {
  const HumanoidMap& humanoid = pose.humanoid;
  const float shortfall = shortfallOf(pose, side, wrist);
  const Vec3 toward = unitOr(wrist - pose[humanoid.arms[side].upper].position, forward);
  const float size = humanoid.legLength;
  const float sideways = std::min(0.35F * shortfall * glm::length(flat(toward)), 0.2F * size);
  // A horizontal shift of the pelvis needs some bend in the knees too.
  crouch(pose,
         std::min(0.65F * shortfall * std::max(-toward.y, 0.0F) + 0.3F * sideways, 0.55F * size));
  pose.move(humanoid.pelvis, atHeight(unitOr(flat(toward), {0, 1}) * sideways, 0));
}

/// Turns a chain of bones, by `most` radians at most, so that the shoulder comes nearer a target.
void swingShoulder(const BodyPose& pose, std::span<const Index> chain, int side, Vec3 wrist,
                   float most) {
  const Vec3 shoulder = pose[pose.humanoid.arms[side].upper].position;
  const Vec3 base = pose[chain.front()].position;
  const Vec3 whole = vectorOf(turnBetween(shoulder - base, wrist - base));
  const float angle = std::min(
      {1.3F * shortfallOf(pose, side, wrist) / std::max(glm::distance(shoulder, base), 0.01F),
       glm::length(whole), most});
  pose.spread(chain, unitOr(whole, leftward) * angle);
}

}  // namespace

void bringWithinReach(const BodyPose& pose, const std::array<std::optional<Vec3>, 2>& wrists) {
  const auto forEachArm = [&](const auto& solve) {
    for (const int side : {0, 1}) {
      if (const std::optional<Vec3>& wrist = wrists[side]) {
        solve(side, *wrist);
      }
    }
  };
  const SavedLimbs limbs(pose);
  forEachArm([&](int side, Vec3 wrist) { movePelvis(pose, side, wrist); });
  // The arms take turns at the spine, so that it settles where it serves both.
  for (int pass = 0; pass < 4; ++pass) {
    forEachArm(
        [&](int side, Vec3 wrist) { swingShoulder(pose, pose.humanoid.spine, side, wrist, 0.3F); });
  }
  forEachArm([&](int side, Vec3 wrist) {
    if (const Index& collar = pose.humanoid.arms[side].extra; collar != noIndex) {
      swingShoulder(pose, {&collar, 1}, side, wrist, 0.4F);
    }
  });
  limbs.settle();
}

}  // namespace throng
