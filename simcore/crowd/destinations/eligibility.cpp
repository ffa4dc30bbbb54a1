#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

Refusal refusalOfMember(const Simulation& sim, AgentIndex agent, Index destination) {
  if (!canReach(sim, agent, destination)) {
    return Refusal::Unreachable;
  }
  if (!admits(sim.pack.archetypes, sim.pack.destinations[destination],
              sim.identityOf(agent).archetype)) {
    return Refusal::NotAdmitted;
  }
  if (sim.destinations->recentTags.holds(agent, sim.layout.tags[destination], sim.tick)) {
    return Refusal::DoneRecently;
  }
  return sim.destinations->shunned.holds(agent, destination, sim.tick) ? Refusal::GaveUp
                                                                       : Refusal::None;
}

}  // namespace

bool canReach(const Simulation& sim, AgentIndex agent, Index destination) {
  const NavPoint& goal = sim.layout.routeGoals[destination];
  if (passesThroughWalls(sim, agent)) {
    return goal.isValid();
  }
  const NavPoint& here = bodyOf(sim, agent).point;
  return sim.graph().connects(here, goal) ||
         (findsPaths(sim, agent) && sim.navigation.reachability().connects(here, goal));
}

Refusal refusalOf(const Simulation& sim, const Party& party, Index destination) {
  if (!switchesOf(sim).destinations[destination]) {
    return Refusal::Disabled;
  }
  for (const AgentIndex member : party) {
    if (const Refusal refusal = refusalOfMember(sim, member, destination);
        refusal != Refusal::None) {
      return refusal;
    }
  }
  if (sim.pack.destinations[destination].avoidWhenPanicked && panicOf(sim, party) != nullptr) {
    return Refusal::AvoidedInPanic;
  }
  if (!hasRoom(sim, party, destination)) {
    return party.headcount() > 1 ? Refusal::NoRoomForGroup : Refusal::Full;
  }
  return Refusal::None;
}

void forgetOldVisits(Simulation& sim) {
  ownDestinations(sim).recentTags.forgetExpired(sim.tick);
  ownDestinations(sim).shunned.forgetExpired(sim.tick);
}

}  // namespace throng
