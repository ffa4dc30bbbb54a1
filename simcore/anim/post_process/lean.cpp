#include "simcore/anim/post_process/lean.h"

namespace throng {

void Lean::apply(const PostProcessInput& input, const BodyPose& pose, float share) {
  constexpr float gravity = 9.81F;
  constexpr float steepest = glm::radians(20.0F);
  const float toTheLeft = input.agent.speed * glm::radians(input.agent.turnRate);
  const float balance = std::atan(acceleration_.follow(toTheLeft, 0.2F, input.elapsed) / gravity);
  // A walker turns sharply by stepping aside, and only a runner banks.
  const float bank = glm::radians(2 * square(input.agent.speed));
  const float tilt = std::clamp(balance, -bank, bank);
  const float angle = std::clamp(tilt * input.archetype.leanStrength, -steepest, steepest) * share *
                      input.weightOf(PostProcessStep::Lean);
  if (std::abs(angle) < 1e-4F) {
    return;
  }
  const BodyPose::Feet feet = pose.feet();
  pose.turn(pose.humanoid.pelvis, glm::angleAxis(-angle, forward), Vec3(0));
  // People keep their eyes nearer to level than their bodies.
  pose.turn(pose.humanoid.head, glm::angleAxis(angle / 2, forward));
  pose.placeFeet(feet);
}

}  // namespace throng
