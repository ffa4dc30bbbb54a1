#include "simcore/crowd/choice.h"

#include "simcore/crowd/claims.h"

namespace throng {
namespace {

bool isEligible(const Simulation& sim, Slot slot, Index index) {
  return index != noIndex && sim.pack.destinations[index].isEnabled && hasRoom(sim, index) &&
         sim.graph.connects(sim.agents.bodies.point[slot], sim.layout.goals[index]);
}

}  // namespace

const std::vector<Reference>& waysOn(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  const Spawner& spawner = sim.pack.spawners[sim.agents.identity[slot].spawner];
  const bool followsSpawner = !errand.hasArrivedAnywhere && !spawner.destinations.empty();
  return followsSpawner || errand.lastStop == noIndex
             ? spawner.destinations
             : sim.pack.destinations[errand.lastStop].nextDestinations;
}

Index chooseDestination(Simulation& sim, Slot slot) {
  const std::vector<Reference>& ways = waysOn(sim, slot);
  const Index previous = sim.agents.errand[slot].stopBefore;
  for (const bool mayGoBack : {false, true}) {
    const int drawn = sim.agents.random[slot].weighted(ways.size(), [&](std::size_t way) {
      const Index index = ways[way].index;
      if (!isEligible(sim, slot, index)) {
        return 0.0F;
      }
      const Destination& destination = sim.pack.destinations[index];
      const bool isLeftOut = index == previous && !destination.allowAsPreviousDestination;
      return isLeftOut && !mayGoBack ? 0.0F : destination.frequency;
    });
    if (drawn >= 0) {
      return ways[drawn].index;
    }
  }
  return noIndex;
}

}  // namespace throng
