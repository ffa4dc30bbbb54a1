#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

void fillDestination(Simulation& sim, AgentFactory& factory, Index index) {
  const Destination& destination = sim.pack.destinations[index];
  const auto wanted = static_cast<int>(
      std::lround(destination.startFilled * static_cast<float>(destination.capacity)));
  Entries entries(sim.scratch.memory());
  addEntries(sim.pack, destination.startAgentList.index, entries);
  const auto weightOf = [&](std::size_t at) {
    const AgentListEntry& entry = *entries[at];
    const bool fits = occupancyOf(sim, index).claims + entry.headcount() <= wanted &&
                      sim.agents.hasRoomFor(entry.headcount()) &&
                      std::ranges::all_of(entry.archetypes(), [&](Index archetype) {
                        return admits(sim.pack.archetypes, destination, archetype);
                      });
    return fits ? entry.frequency : 0.0F;
  };
  // The claims cannot be the count, because those who have nothing to do there leave at once.
  for (int brought = 0; brought < wanted;) {
    const int drawn = ownSpawning(sim).gameSource.random.weighted(entries.size(), weightOf);
    if (drawn < 0) {
      return;
    }
    factory.spawnAtDestination(*entries[drawn], index);
    brought += entries[drawn]->headcount();
  }
}

}  // namespace

void fillDestinations(Simulation& sim, AgentFactory& factory) {
  for (Index index = 0; index < std::ssize(sim.pack.destinations); ++index) {
    const Destination& destination = sim.pack.destinations[index];
    if (destination.startFilled > 0 && !destination.killWhenReached &&
        switchesOf(sim).destinations[index] && sim.layout.routeGoals[index].isValid()) {
      fillDestination(sim, factory, index);
    }
  }
}

}  // namespace throng
