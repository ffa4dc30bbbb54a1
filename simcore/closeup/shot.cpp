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
  const bool isIk = step >= Step::RootOffset && step <= Step::Reach;
  const float farthest =
      isIk ? std::min(archetype.ikDistance, archetype.closeUpDistance) : archetype.closeUpDistance;
  const float life = agent.isAlive() ? 1 : 1 - agent.clips.weight();
  return request.skips(step) ? 0 : life * fadingOut(request.distance, 0.85F * farthest, farthest);
}

const Behavior* Shot::behavior() const {
  return agent.behavior == noIndex ? nullptr : &pack.behaviors[agent.behavior];
}

}  // namespace throng
