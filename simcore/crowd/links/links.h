#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// Off-mesh links: agents plan a trip by them, wait in line, board, ride and step off.

inline const Trip& tripOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.links->trips, agent);
}
/// The agent must be making for a link, or be on one.
inline const Link& linkOf(const Simulation& sim, AgentIndex agent) {
  assert(tripOf(sim, agent).lane != noIndex);
  return sim.pack.links[sim.layout.linkLanes[tripOf(sim, agent).lane].link];
}
/// Returns its rank in the line for its link, from 0, or `noIndex`.
inline Index placeInLineOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.links->places, agent).rank;
}
inline bool isInLine(const Simulation& sim, AgentIndex agent) {
  return placeInLineOf(sim, agent) != noIndex;
}
/// Whether it rides or waits for a lane that has no room at its end.
inline bool isHeldAtLink(const Simulation& sim, AgentIndex agent) {
  const Index lane = tripOf(sim, agent).lane;
  return lane != noIndex && sim.links->lanes[lane].isHeld;
}
/// Returns the metres that an agent has yet to go to its place in line, or less than 0 if past it.
float wayToPlaceInLine(const Simulation& sim, AgentIndex agent);
/// Returns the direction for someone who waits where a lift's cabin will arrive, and otherwise
/// zero.
Vec2 wayOutOfCabin(const Simulation& sim, AgentIndex agent);

int riderCountOf(const Simulation& sim, Index link);
int waitingCountOf(const Simulation& sim, Index link);

struct Itinerary {
  Index firstLane = noIndex;  ///< `noIndex` when it is quickest to walk all the way.
  float seconds = noWay;
};

/// Returns the quickest way to a route goal, with the lines as they are now.
Itinerary itineraryTo(const Simulation& sim, AgentIndex agent, Index routeGoal);
/// Chooses the link that the agent makes for next on the way to its target, or none.
void planTrip(Simulation& sim, AgentIndex agent);
/// Makes the agent forget its link, and its place in line.
void cancelTrip(Simulation& sim, AgentIndex agent);

/// Takes everyone who has dealings with a link through one tick of them. The grid must be up to
/// date.
void runLinks(Simulation& sim);

void startLinks(Simulation& sim);
void declareLinks(Simulation& sim);
/// Takes people off the links that have gone, and lines up the rest. This comes before motion.
void mendLinks(Simulation& sim, RestoreContext& restore);

float boardingPaceOf(const Simulation& sim, AgentIndex agent);

}  // namespace throng
