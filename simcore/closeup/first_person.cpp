#include "simcore/closeup/first_person.h"

namespace throng {

void carryArmsWithView(const Shot& shot, const Aim& aim, const BodyPose& pose) {
  const Index held = shot.agent.overlays[static_cast<std::size_t>(PoseOverlay::Kind::HeldPose)];
  // A sweep has raised the arms already.
  if (held == noIndex || shot.repertoire.overlays[held].aimSweep != noIndex) {
    return;
  }
  const Vec3 axis = pose[pose.physique.head].rotation * leftward;
  const float pitch = aim.armPitch() * aim.commitment() * shot.weightOf(Step::Overlays);
  for (const int side : {0, 1}) {
    const BodyPart part = side == 0 ? BodyPart::LeftArm : BodyPart::RightArm;
    const float share = shot.repertoire.overlays[held].curveOf(part).weight;
    const Limb& arm = pose.physique.arms[side];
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
