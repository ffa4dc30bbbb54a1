#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/spawning/spawning.h"

namespace throng {

AgentIndex staffAt(const Simulation& sim, Index destination) {
  const Destination& place = sim.pack.destinations[destination];
  const AgentIndex agent = agentOfPerson(sim, place.staff.index);
  if (agent == noIndex || goalOf(sim, agent).activity != Activity::AtPost ||
      isPanicked(sim, agent) || !isNearTarget(sim, agent, 1)) {
    return noIndex;
  }
  // Someone on a route has many posts, and serves only from those that are at hand.
  constexpr float atHand = 4;
  const bool isAtHand =
      sim.pack.persons[place.staff.index].route.index == noIndex ||
      glm::distance(positionOf(sim, agent), centreOf(sim, destination)) < place.radius + atHand;
  return isAtHand ? agent : noIndex;
}

void watchStaff(Simulation& sim) {
  for (const Index destination : sim.layout.staffed) {
    Tick& since = ownDestinations(sim).unstaffedSince[destination];
    since = staffAt(sim, destination) != noIndex ? never : std::min(since, sim.tick);
  }
}

}  // namespace throng
