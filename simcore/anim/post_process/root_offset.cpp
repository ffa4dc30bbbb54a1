#include "simcore/anim/post_process/root_offset.h"

namespace throng {

void RootOffset::apply(const PostProcessInput& input, const BodyPose& pose) {
  const float yaw = yaw_.target() + wrapRadians(input.yaw - yaw_.target());
  const float trail = yaw_.follow(yaw, 0.3F, input.elapsed) - yaw;
  const float limit = glm::radians(input.archetype.maxRootOffset);
  const float weight =
      input.weightOf(PostProcessStep::RootOffset) *
      stillness_.follow(fadingOut(input.agent.speed, 0.1F * input.legLength(), input.legLength()),
                        0.1F, input.elapsed);
  if (limit <= 0 || std::abs(trail) * weight < 1e-4F) {
    return;
  }
  const float angle = weight * limit * std::tanh(trail / limit);
  pose.turn(pose.humanoid.pelvis, glm::angleAxis(angle, upward), Vec3(0));
  pose.spread(pose.humanoid.spine, -angle * upward);
}

}  // namespace throng
