#include "simcore/world/decide.h"

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/script/script.h"

namespace throng {
namespace {

/// The first of a group to panic makes them all drop what they were doing.
void startFleeing(Simulation& sim, AgentIndex agent) {
  if (!takeFlight(sim, agent)) {
    return;
  }
  for (const AgentIndex member : partyOf(sim, agent)) {
    if (!isLeavingLevel(sim, member)) {
      abandonGoal(sim, member);
    }
  }
}

void decide(Simulation& sim, AgentIndex agent) {
  advanceBehavior(sim, agent);
  // Someone who has reached a way out goes, whatever happens while the script still has it.
  if (isLeavingLevel(sim, agent) &&
      (mustTakeFlight(sim, agent) ||
       !switchesOf(sim).destinations[goalOf(sim, agent).destination])) {
    removeAgent(sim, agent, Removal::Reached);
    return;
  }
  if (mustTakeFlight(sim, agent)) {
    startFleeing(sim, agent);
  }
  if (hasDuty(sim, agent)) {
    keepDuty(sim, agent);
  }
  giveUpIfClosed(sim, agent);
  giveUpIfStalled(sim, agent);
  if (!isPaused(sim, agent)) {
    advanceGoal(sim, agent);
  }
}

}  // namespace

void decideForAgents(Simulation& sim) {
  forEachAttentiveWho(
      sim,
      [&](AgentIndex agent) { return !isBehaviorSteady(sim, agent) || !isGoalSteady(sim, agent); },
      [&](AgentIndex agent) { decide(sim, agent); }, sim.destinations->goals,
      sim.behaviors->actions, sim.behaviors->reactions, sim.motion->targets, sim.motion->bodies,
      sim.groups->memberships, sim.motion->progress);
}

}  // namespace throng
