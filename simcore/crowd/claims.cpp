#include "simcore/crowd/claims.h"

#include "simcore/crowd/targets.h"
#include "simcore/rides/seat_choice.h"

namespace throng {
namespace {

void changeClaim(Simulation& sim, Slot slot, Claim next) {
  Errand& errand = sim.agents.errand[slot];
  DestinationState& state = sim.destinations[errand.destination];
  const auto count = [&](Claim claim, int change) {
    state.claims += claim >= Claim::Promised ? change : 0;
    state.holders += claim == Claim::Held ? change : 0;
  };
  count(errand.claim, -1);
  count(next, 1);
  if (errand.claim == Claim::Queued) {
    std::erase(sim.queues[errand.destination], slot);
    errand.queuePlace = noIndex;
    errand.giveUpAt = never;
  }
  if (next == Claim::Queued) {
    sim.queues[errand.destination].push_back(slot);
  }
  errand.claim = next;
  giveUpSeat(sim, slot);
  if (next == Claim::Held && takeSeat(sim, slot)) {
    headForDestination(sim, slot);
  }
}

/// Those who do not go one by one need places inside for all, and never queue.
bool goesOneByOne(const Simulation& sim, const Party& party, Index destination) {
  return panicOf(sim, party) == nullptr &&
         (party.headcount() == 1 || sim.pack.destinations[destination].groupsMayQueue);
}

}  // namespace

const Action* panicOf(const Simulation& sim, const Party& party) {
  for (const Slot member : party) {
    if (const Action* panic = sim.agents.panicOf(member)) {
      return panic;
    }
  }
  return nullptr;
}

bool hasRoom(const Simulation& sim, const Party& party, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  const int free = capacity - sim.destinations[destination].claims;
  return capacity == 0 || (goesOneByOne(sim, party, destination)
                               ? free + std::ssize(sim.network.queueOf(destination)) > 0
                               : free >= party.headcount());
}

bool hasFreePlace(const Simulation& sim, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  return capacity == 0 || sim.destinations[destination].holders < capacity;
}

void intend(Simulation& sim, Slot slot, Index destination) {
  sim.agents.errand[slot].destination = destination;
  changeClaim(sim, slot, Claim::Intended);
}

bool reserve(Simulation& sim, Slot slot) {
  const Party party = sim.partyOf(slot);
  const Index destination = sim.agents.errand[slot].destination;
  if (!hasRoom(sim, party, destination)) {
    return false;
  }
  if (goesOneByOne(sim, party, destination)) {
    changeClaim(sim, slot,
                sim.network.queueOf(destination).empty() ? Claim::Held : Claim::Promised);
    return true;
  }
  for (const Slot member : party) {
    if (sim.agents.errand[member].claim == Claim::Intended) {
      changeClaim(sim, member, Claim::Held);
    }
  }
  return true;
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
