#include "simcore/anim/post_process/busy_arms.h"

namespace throng {

std::array<float, 2> busyArmsOf(const PostProcessInput& input) {
  std::array<float, 2> shares{};
  for (std::size_t set = 0; set < input.archetype.attachments.size(); ++set) {
    const WornProp* prop = propOf(input.animSet, set, input.agent.look);
    for (const int side : {0, 1}) {
      if (prop != nullptr && prop->busyArms[side]) {
        shares[side] = input.weightOf(PostProcessStep::Overlays);
      }
    }
  }
  return shares;
}

void keepArms(const BodyPose& pose, const Joints& holding, std::array<float, 2> shares,
              Joints& spare) {
  for (const int side : {0, 1}) {
    if (shares[side] <= 0) {
      continue;
    }
    spare = pose.joints;
    const Limb& arm = pose.humanoid.arms[side];
    for (const Index bone : pose.humanoid.branchOf(arm.extra != noIndex ? arm.extra : arm.upper)) {
      pose.setLocal(bone,
                    blended(pose.localIn(spare, bone), pose.localIn(holding, bone), shares[side]));
    }
  }
}

void letPropsHang(const PostProcessInput& input, const BodyPose& pose,
                  std::array<float, 2> shares) {
  for (std::size_t set = 0; set < input.archetype.attachments.size(); ++set) {
    const WornProp* prop = propOf(input.animSet, set, input.agent.look);
    if (prop == nullptr || !prop->hangs) {
      continue;
    }
    const int side = prop->busyArms[0] ? 0 : 1;
    const Limb& arm = pose.humanoid.arms[side];
    const float share = prop->busyArms[side] ? shares[side] * (1 - input.agent.carriage) : 0;
    const Vec3 hanging(side == 0 ? 0.14F : -0.14F, -1, 0);
    const auto toHang = [&](Vec3 along) { return vectorOf(turnBetween(along, hanging)) * share; };
    pose.turn(arm.upper, turnOf(0.65F * toHang(pose[arm.end].position - pose[arm.upper].position)));
    pose.turn(arm.end, turnOf(0.9F * toHang(pose.palmOf(side) - pose[arm.end].position)));
  }
}

}  // namespace throng
