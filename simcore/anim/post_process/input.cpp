#include "simcore/anim/post_process/input.h"

namespace throng {

PostProcessInput::PostProcessInput(const PostProcessFrame& frame, const AnimatedAgent& ownAgent,
                                   const PostProcessRequest& ownRequest)
    : PostProcessFrame(frame),
      agent(ownAgent),
      request(ownRequest),
      archetype(assets.archetypes[agent.archetype]),
      animSet(assets.animSets[agent.archetype]),
      yaw(glm::radians(agent.yaw + agent.turnRate * ahead)),
      root{turnToAngles({yaw, -glm::radians(agent.pitch)}),
           agent.position + atHeight(agent.velocity * ahead, 0)} {}

float PostProcessInput::weightOf(PostProcessStep step) const {
  const bool needsFooting =
      step == PostProcessStep::LocomotionMode || step == PostProcessStep::Lean ||
      step == PostProcessStep::Cover ||
      (step >= PostProcessStep::RootOffset && step <= PostProcessStep::FootPlacement);
  return weightIgnoringRide(step) * (needsFooting ? 1 - agent.carriage : 1);
}

float PostProcessInput::weightIgnoringRide(PostProcessStep step) const {
  const bool isIk = step >= PostProcessStep::RootOffset && step <= PostProcessStep::Reach;
  const float farthest =
      isIk ? std::min(archetype.ikDistance, archetype.closeUpDistance) : archetype.closeUpDistance;
  const float fallen = agent.clips.playing.clip != noIndex ? agent.clips.weight() : 1;
  const float life = agent.isAlive() ? 1 : 1 - fallen;
  return request.skips(step) ? 0 : life * fadingOut(request.distance, 0.85F * farthest, farthest);
}

const Behavior* PostProcessInput::behavior() const {
  const Index behavior = agent.behavior != noIndex ? agent.behavior : animSet.locomotion;
  return behavior == noIndex ? nullptr : assets.behaviors[behavior];
}

}  // namespace throng
