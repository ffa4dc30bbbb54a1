#include "simcore/closeup/first_person.h"

namespace throng {

void carryArmsWithView(const Shot& shot, const Aim& aim, const BodyPose& pose) {
  const Index held = shot.agent.overlays[static_cast<std::size_t>(PoseOverlay::Kind::HeldPose)];
  // A sweep has raised the arms already.
  if (held == noIndex || shot.repertoire.overlays[held].aimSweep != noIndex) {
    return;
  }
  const Vec3 axis = pose[pose.physique.head].rotation * leftward;
  // They are held a little high, to be in view.
  const float pitch = (aim.armPitch() + 0.45F) * aim.commitment() * shot.weightOf(Step::Overlays);
  for (const int side : {0, 1}) {
    const BodyPart part = side == 0 ? BodyPart::LeftArm : BodyPart::RightArm;
    const Limb& arm = pose.physique.arms[side];
    // A hand at the head, as with a phone, stays there.
    const float atHead = fadingOut(
        glm::distance(pose.palmOf(side), pose.eyes()) / pose.physique.armLength, 0.4F, 0.6F);
    const float share = shot.repertoire.overlays[held].curveOf(part).weight * (1 - atHead);
    const Quat turn = glm::angleAxis(-pitch * share, axis);
    const Vec3 palm = pose.eyes() + turn * (pose.palmOf(side) - pose.eyes());
    pose.turn(arm.upper, turn);
    pose.placePalm(side, palm);
  }
}

void hideHead(const BodyPose& pose, std::span<BoneMatrix> matrices) {
  const Physique& physique = pose.physique;
  const Index base = physique.neck.empty() ? physique.head : physique.neck.front();
  const Vec3 point = pose[base].position;
  for (const Index bone : physique.branchOf(base)) {
    matrices[bone] = BoneMatrix(0, 0, 0, point.x, 0, 0, 0, point.y, 0, 0, 0, point.z);
  }
}

}  // namespace throng
