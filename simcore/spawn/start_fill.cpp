#include "simcore/spawn/start_fill.h"

#include <cmath>

#include "simcore/crowd/eligibility.h"
#include "simcore/spawn/intake.h"

namespace throng {
namespace {

void fill(Simulation& sim, Newcomers& newcomers, Index index) {
  const Destination& destination = sim.pack.destinations[index];
  const auto wanted = static_cast<int>(
      std::lround(destination.startFilled * static_cast<float>(destination.capacity)));
  Entries entries(sim.scratch.memory());
  addEntries(sim.pack, destination.startAgentList.index, entries);
  const auto weightOf = [&](std::size_t at) {
    const bool fits = sim.destinations[index].claims + headcountOf(*entries[at]) <= wanted &&
                      sim.agents.hasRoomFor(headcountOf(*entries[at])) &&
                      std::ranges::all_of(archetypesOf(*entries[at]), [&](Index archetype) {
                        return admits(sim.pack, destination, archetype);
                      });
    return fits ? entries[at]->frequency : 0.0F;
  };
  // Counted, since those who have nothing to do there leave at once.
  for (int brought = 0; brought < wanted;) {
    const int drawn = sim.guests.random.weighted(entries.size(), weightOf);
    if (drawn < 0) {
      return;
    }
    newcomers.install(*entries[drawn], index);
    brought += headcountOf(*entries[drawn]);
  }
}

}  // namespace

void fillDestinations(Simulation& sim, Newcomers& newcomers) {
  for (Index index = 0; index < std::ssize(sim.pack.destinations); ++index) {
    const Destination& destination = sim.pack.destinations[index];
    if (destination.startFilled > 0 && !destination.killWhenReached &&
        sim.enabled.destinations[index] && sim.layout.goals[index].isValid()) {
      fill(sim, newcomers, index);
    }
  }
}

}  // namespace throng
