#include "simcore/closeup/shot.h"

namespace throng {

Shot::Shot(const Moment& moment, const AgentView& ownAgent, const CloseUpRequest& ownRequest)
    : Moment(moment),
      agent(ownAgent),
      request(ownRequest),
      archetype(pack.archetypes[agent.archetype]),
      repertoire(pack.repertoires[agent.archetype]),
      yaw(glm::radians(agent.yaw + agent.footwork.turnRate * ahead)),
      root{turnToAngles({yaw, -glm::radians(agent.pitch)}),
           agent.position + atHeight(agent.velocity * ahead, 0)} {}

float Shot::weightOf(Step step) const {
  const bool needsFooting = step == Step::LocomotionMode || step == Step::Lean ||
                            step == Step::Cover ||
                            (step >= Step::RootOffset && step <= Step::FootPlacement);
  return allowanceOf(step) * (needsFooting ? 1 - agent.ride.carriage : 1);
}

float Shot::allowanceOf(Step step) const {
  const bool isIk = step >= Step::RootOffset && step <= Step::Reach;
  const float farthest =
      isIk ? std::min(archetype.ikDistance, archetype.closeUpDistance) : archetype.closeUpDistance;
  const float fallen = agent.clips.playing.clip != noIndex ? agent.clips.weight() : 1;
  const float life = agent.isAlive() ? 1 : 1 - fallen;
  return request.skips(step) ? 0 : life * fadingOut(request.distance, 0.85F * farthest, farthest);
}

const Behavior* Shot::behavior() const {
  const Index behavior = agent.behavior != noIndex ? agent.behavior : repertoire.locomotion;
  return behavior == noIndex ? nullptr : &pack.behaviors[behavior];
}

}  // namespace throng
