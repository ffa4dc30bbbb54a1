#include "simcore/crowd/claims.h"

namespace throng {
namespace {

void changeClaim(Simulation& sim, Slot slot, Claim next) {
  Errand& errand = sim.agents.errand[slot];
  DestinationState& state = sim.destinations[errand.destination];
  const auto count = [&](Claim claim, int change) {
    state.claims += claim != Claim::None ? change : 0;
    state.holders += claim == Claim::Held ? change : 0;
  };
  count(errand.claim, -1);
  count(next, 1);
  if (errand.claim == Claim::Queued) {
    std::erase(sim.queues[errand.destination], slot);
    errand.queuePlace = noIndex;
  }
  if (next == Claim::Queued) {
    sim.queues[errand.destination].push_back(slot);
  }
  errand.claim = next;
}

}  // namespace

bool hasRoom(const Simulation& sim, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  return capacity == 0 || sim.destinations[destination].claims <
                              capacity + std::ssize(sim.layout.queues[destination]);
}

bool hasFreePlace(const Simulation& sim, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  return capacity == 0 || sim.destinations[destination].holders < capacity;
}

void claim(Simulation& sim, Slot slot, Index destination) {
  sim.agents.errand[slot].destination = destination;
  changeClaim(sim, slot, sim.layout.queues[destination].empty() ? Claim::Held : Claim::Promised);
}

void joinQueue(Simulation& sim, Slot slot) {
  changeClaim(sim, slot, Claim::Queued);
}

void admit(Simulation& sim, Slot slot) {
  changeClaim(sim, slot, Claim::Held);
}

void release(Simulation& sim, Slot slot) {
  if (sim.agents.errand[slot].claim != Claim::None) {
    changeClaim(sim, slot, Claim::None);
    sim.agents.errand[slot].destination = noIndex;
  }
}

}  // namespace throng
