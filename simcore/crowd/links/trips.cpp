#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/link_timetable.h"
#include "simcore/nav/trip_planner.h"

namespace throng {
namespace {

/// Returns the seconds that the agent reckons on for waiting for a lane and riding it.
float secondsByLane(const Simulation& sim, AgentIndex agent, Index lane) {
  if (!sim.waysOf(agent).reachability().isOpen(lane)) {
    return noWay;
  }
  const Link& link = sim.pack.links[sim.layout.linkLanes[lane].link];
  const bool isPlanned = tripOf(sim, agent).lane == lane;
  const int ahead = isPlanned && isInLine(sim, agent) ? placeInLineOf(sim, agent)
                                                      : sim.links->lanes[lane].lineLength;
  const float pace = paceOf(sim, agent);
  // Some mind a wait more than others, and it takes a real gain to change a plan.
  const float impatience = 0.5F + sim.identityOf(partyOf(sim, agent).leader()).lane;
  return travelTimeOf(link, pace) + impatience * expectedWaitAt(link, ahead, pace) +
         (isPlanned ? 0 : 0.5F);
}

}  // namespace

Itinerary itineraryTo(const Simulation& sim, AgentIndex agent, Index routeGoal) {
  const NavPoint here = footingOf(sim, agent);
  const float pace = std::max(paceOf(sim, agent), 0.05F);
  const float room = leastRoomFor(sim, agent);
  const auto walk = [&](Index after, Index to) {
    const Index end = to == noIndex ? routeGoal : sim.layout.routeGoalOfLane(to);
    return (after == noIndex ? sim.waysOf(agent).effortFrom(here, end, room)
                             : sim.waysOf(agent).effortAfter(after, end, room)) /
           pace;
  };
  TripPlanner planner;
  const float seconds = planner.plan(static_cast<Index>(sim.layout.linkLanes.size()), walk,
                                     [&](Index lane) { return secondsByLane(sim, agent, lane); });
  return {planner.first(), seconds};
}

void planTrip(Simulation& sim, AgentIndex agent) {
  if (sim.layout.linkLanes.empty() || isCarried(sim, agent)) {
    return;
  }
  const Index lane = isTravelling(sim, agent)
                         ? itineraryTo(sim, agent, routeGoalOfTarget(sim, agent)).firstLane
                         : noIndex;
  if (lane != tripOf(sim, agent).lane) {
    changePlan(sim.agents, ownLinks(sim).trips, agent) = {lane};
    ownLinks(sim).places[agent] = {};
    resetProgress(sim, agent);
  }
}

void cancelTrip(Simulation& sim, AgentIndex agent) {
  if (!sim.links->trips.empty()) {
    changePlan(sim.agents, ownLinks(sim).trips, agent) = {};
    ownLinks(sim).places[agent] = {};
  }
}

bool isTravelling(const Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  return isUnderWay(sim, agent) && target.approach != Approach::Stand && target.hasRoute() &&
         findsPaths(sim, agent);
}

}  // namespace throng
