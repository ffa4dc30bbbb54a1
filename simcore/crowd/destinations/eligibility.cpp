#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

/// Whether some way to a destination has no gap that is too narrow for a wide body.
bool fitsThrough(const Simulation& sim, AgentIndex agent, Index destination) {
  const RouteLimits limits(leastRoomFor(sim, agent));
  const NavPoint here = footingOf(sim, agent);
  return sim.waysOf(agent).routes().routeTo(destination, limits)->firstStep(here).remaining <
             noWay ||
         itineraryTo(sim, agent, destination).seconds < noWay;
}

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
  if (sim.destinations->blocked.holds(agent, destination, sim.tick)) {
    return Refusal::Blocked;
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
  if (!findsPaths(sim, agent)) {
    return sim.graphOf(agent).connects(here, goal);
  }
  return sim.waysOf(agent).connects(here, goal) &&
         (leastRoomFor(sim, agent) == 0 || fitsThrough(sim, agent, destination));
}

bool isOpenTo(const Simulation& sim, AgentIndex agent, Index destination) {
  return switchesOf(sim).destinations[destination] && canReach(sim, agent, destination) &&
         admits(sim.pack.archetypes, sim.pack.destinations[destination],
                sim.identityOf(agent).archetype);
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
  if (hasBeenUnstaffedFor(sim, destination, 3)) {
    return Refusal::Unstaffed;
  }
  if (goalOf(sim, party.leader()).sending.destination != destination &&
      panicOf(sim, party) == nullptr) {
    if (const Destination& place = sim.pack.destinations[destination];
        !place.byHour.empty() && place.factorAt(hourOf(sim)) <= 0) {
      return Refusal::OffHours;
    }
    if (isFrightening(sim, party.leader(), destination)) {
      return Refusal::Frightening;
    }
  }
  if (!hasRoom(sim, party, destination)) {
    return party.headcount() > 1 ? Refusal::NoRoomForGroup : Refusal::Full;
  }
  return Refusal::None;
}

void forgetOldVisits(Simulation& sim) {
  ownDestinations(sim).recentTags.forgetExpired(sim.tick);
  ownDestinations(sim).shunned.forgetExpired(sim.tick);
  ownDestinations(sim).blocked.forgetExpired(sim.tick);
}

}  // namespace throng
