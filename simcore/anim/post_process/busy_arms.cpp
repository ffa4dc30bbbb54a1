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

}  // namespace throng
