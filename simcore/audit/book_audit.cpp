#include "simcore/audit/audit.h"
#include "simcore/audit/ranges.h"

namespace throng {

using namespace audit;

namespace {

bool isLiving(const Agents& agents, Slot slot) {
  return isIn(slot, agents.generation) && agents.isAlive(slot);
}

/// Every member is reached from its leader, once.
bool areGroupsSound(const Agents& agents) {
  std::vector<bool> isReached(agents.generation.size());
  for (const Slot leader : agents.living) {
    Slot at = agents.membership[leader].leader == leader ? leader : noIndex;
    for (; at != noIndex; at = agents.membership[at].next) {
      if (!isLiving(agents, at) || isReached[at] || agents.membership[at].leader != leader) {
        return false;
      }
      isReached[at] = true;
    }
  }
  const auto isPlaced = [&](Slot slot) {
    const Membership& own = agents.membership[slot];
    return isReached[slot] || (own.leader == noIndex && own.next == noIndex);
  };
  return std::ranges::all_of(agents.living, isPlaced) && std::ranges::all_of(agents.dead, isPlaced);
}

bool areClaimsCounted(const WorldState& state) {
  std::vector<DestinationState> counted(state.destinations.size());
  for (const Slot slot : state.agents.living) {
    if (const Errand& errand = state.agents.errand[slot]; errand.claim >= Claim::Promised) {
      ++counted[errand.destination].claims;
      counted[errand.destination].holders += errand.claim == Claim::Held ? 1 : 0;
    }
  }
  return std::ranges::equal(counted, state.destinations, [](const auto& a, const auto& b) {
    return a.claims == b.claims && a.holders == b.holders;
  });
}

bool areQueuesSound(const Network& network, const WorldState& state) {
  const Agents& agents = state.agents;
  std::ptrdiff_t queued = 0;
  for (Index destination = 0; destination < std::ssize(state.queues); ++destination) {
    Index ahead = noIndex;
    for (const Slot slot : state.queues[destination]) {
      if (!isLiving(agents, slot)) {
        return false;
      }
      const Errand& errand = agents.errand[slot];
      if (errand.claim != Claim::Queued || errand.destination != destination ||
          errand.queuePlace <= ahead || !isIn(errand.queuePlace, network.queueOf(destination))) {
        return false;
      }
      ahead = errand.queuePlace;
      ++queued;
    }
  }
  return queued == std::ranges::count_if(agents.living, [&](Slot slot) {
           return agents.errand[slot].claim == Claim::Queued;
         });
}

bool areSeatsSound(const Simulation& world, const WorldState& state) {
  std::vector<SeatState> seats(state.places.seats.size());
  for (const Slot slot : state.agents.living) {
    const Ride& ride = state.agents.rideOf(slot);
    const Errand& errand = state.agents.errand[slot];
    const auto owed = errand.claim == Claim::Held ? world.layout.seatsOf(errand.destination)
                                                  : std::views::iota(0, 0);
    if (ride.ownSeat == noIndex ? !owed.empty() : !std::ranges::binary_search(owed, ride.ownSeat)) {
      return false;
    }
    if ((ride.ownSeat != noIndex && std::exchange(seats[ride.ownSeat].owner, slot) != noIndex) ||
        (ride.seat != noIndex && std::exchange(seats[ride.seat].occupant, slot) != noIndex)) {
      return false;
    }
  }
  return std::ranges::equal(seats, state.places.seats, [](const auto& a, const auto& b) {
    return a.owner == b.owner && a.occupant == b.occupant;
  });
}

/// A line is tidied once a step, so it may hold some who have left it.
bool areLinesSound(const WorldState& state) {
  return std::ranges::all_of(state.places.lines, [&](const auto& line) {
    return std::ranges::all_of(line, [&](Slot slot) { return isIn(slot, state.agents.ride); });
  });
}

bool areSourcesCounted(const WorldState& state) {
  std::vector<std::int32_t> bySpawner(state.spawners.size());
  std::int32_t managed = 0;
  std::int32_t guests = 0;
  for (const Slot slot : state.agents.living) {
    const Identity& identity = state.agents.identity[slot];
    if (identity.spawner != noIndex) {
      ++bySpawner[identity.spawner];
    } else {
      ++(identity.manager != noIndex ? managed : guests);
    }
    if (identity.manager != noIndex && state.population.manager == noIndex) {
      return false;
    }
  }
  return std::ranges::equal(bySpawner, state.spawners, {}, {}, &SourceState::alive) &&
         managed == state.population.source.alive && guests == state.guests.alive;
}

}  // namespace

std::string_view auditBooks(const Simulation& world, const WorldState& state) {
  return firstFault({
      {areGroupsSound(state.agents), "a group"},
      {areClaimsCounted(state), "a destination's count"},
      {areQueuesSound(world.network, state), "a queue"},
      {areSeatsSound(world, state), "a seat"},
      {areLinesSound(state), "the line at a link"},
      {areSourcesCounted(state), "a source's count"},
  });
}

}  // namespace throng
