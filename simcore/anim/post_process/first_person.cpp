#include "simcore/anim/post_process/first_person.h"

namespace throng {

void carryArmsWithView(const PostProcessInput& input, const Aim& aim, const BodyPose& pose) {
  const Index held = input.agent.overlays[static_cast<std::size_t>(PoseOverlay::Kind::HeldPose)];
  // An aim sweep has raised the arms already.
  if (held == noIndex || input.animSet.overlays[held].aimSweep != noIndex) {
    return;
  }
  const Vec3 axis = pose[pose.humanoid.head].rotation * leftward;
  // The arms are held a little high, to be in view.
  const float pitch =
      (aim.armPitch() + 0.45F) * aim.commitment() * input.weightOf(PostProcessStep::Overlays);
  for (const int side : {0, 1}) {
    const BodyPart part = side == 0 ? BodyPart::LeftArm : BodyPart::RightArm;
    const Limb& arm = pose.humanoid.arms[side];
    // A hand at the head, as with a phone, stays there.
    const float atHead = fadingOut(
        glm::distance(pose.palmOf(side), pose.eyes()) / pose.humanoid.armLength, 0.4F, 0.6F);
    const float share = input.animSet.overlays[held].curveOf(part).weight * (1 - atHead);
    const Quat turn = glm::angleAxis(-pitch * share, axis);
    const Vec3 palm = pose.eyes() + turn * (pose.palmOf(side) - pose.eyes());
    pose.turn(arm.upper, turn);
    pose.placePalm(side, palm);
  }
}

void hideHead(const BodyPose& pose, std::span<BoneMatrix> matrices) {
  const HumanoidMap& humanoid = pose.humanoid;
  const Index base = humanoid.neck.empty() ? humanoid.head : humanoid.neck.front();
  const Vec3 point = pose[base].position;
  for (const Index bone : humanoid.branchOf(base)) {
    matrices[bone] = BoneMatrix(0, 0, 0, point.x, 0, 0, 0, point.y, 0, 0, 0, point.z);
  }
}

}  // namespace throng
