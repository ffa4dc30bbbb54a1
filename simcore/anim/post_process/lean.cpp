#include "simcore/anim/post_process/lean.h"

#include "simcore/base/axes.h"

namespace throng {

/// The idle fades within a few ticks of a start, and the hips take longer to leave the leg that
/// they rested on.
void Lean::shiftWeight(const PostProcessInput& input, const BodyPose& pose, float weight) {
  const float now = pose[pose.humanoid.pelvis].position.x;
  const float behind = (hips_.follow(now, 0.12F, input.elapsed) - now) * weight *
                       fadingOut(input.agent.speed, 0.9F, 1.25F);
  if (std::abs(behind) > 1e-4F) {
    const BodyPose::Feet feet = pose.feet();
    pose.move(pose.humanoid.pelvis, leftward * behind);
    pose.placeFeet(feet);
  }
}

void Lean::apply(const PostProcessInput& input, const BodyPose& pose, float share) {
  constexpr float gravity = 9.81F;
  constexpr float steepest = glm::radians(20.0F);
  shiftWeight(input, pose, share * input.weightOf(PostProcessStep::Lean));
  const float toTheLeft = input.agent.speed * glm::radians(input.agent.turnRate);
  const float balance = std::atan(acceleration_.follow(toTheLeft, 0.2F, input.elapsed) / gravity);
  // A walker turns sharply by stepping aside, and only a runner banks.
  const float bank = glm::radians(2 * square(input.agent.speed));
  const float tilt = std::clamp(balance, -bank, bank);
  const float angle = std::clamp(tilt * input.archetype.leanStrength, -steepest, steepest) * share *
                      input.weightOf(PostProcessStep::Lean);
  speed_.follow(input.agent.speed * input.agent.locomotionState.course.y, 0.15F, input.elapsed);
  // People lean into a start, and sit back less in a stop. Small changes of pace do not show.
  const float gain = speed_.rate() - std::clamp(speed_.rate(), -0.3F, 0.3F);
  const float pitch =
      pitch_.follow(std::clamp(0.7F * gain / gravity, glm::radians(-5.0F), glm::radians(8.0F)),
                    0.2F, input.elapsed) *
      input.archetype.leanStrength * share * input.weightOf(PostProcessStep::Lean);
  if (std::abs(pitch) > 1e-4F) {
    pose.spread(pose.humanoid.spine, leftward * pitch);
    pose.turn(pose.humanoid.head, glm::angleAxis(-pitch / 2, leftward));
  }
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
