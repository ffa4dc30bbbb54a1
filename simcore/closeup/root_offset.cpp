#include "simcore/closeup/root_offset.h"

namespace throng {

void RootOffset::apply(const Shot& shot, const BodyPose& pose) {
  const float yaw = yaw_.target() + wrapRadians(shot.yaw - yaw_.target());
  const float trail = yaw_.follow(yaw, 0.3F, shot.elapsed) - yaw;
  const float limit = glm::radians(shot.archetype.maxRootOffset);
  const float weight = shot.weightOf(Step::RootOffset) *
                       fadingOut(shot.agent.speed, 0.1F * shot.legLength(), shot.legLength());
  if (limit <= 0 || std::abs(trail) * weight < 1e-4F) {
    return;
  }
  const float angle = weight * limit * std::tanh(trail / limit);
  pose.turn(pose.physique.pelvis, glm::angleAxis(angle, upward), Vec3(0));
  pose.spread(pose.physique.spine, -angle * upward);
}

}  // namespace throng
