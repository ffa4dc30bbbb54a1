#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/seats/seats.h"

namespace throng {
namespace {

/// A party that does not go one by one needs places inside for all, and never queues.
bool goesOneByOne(const Simulation& sim, const Party& party, Index destination) {
  return panicOf(sim, party) == nullptr &&
         (party.headcount() == 1 || sim.pack.destinations[destination].groupsMayQueue);
}

}  // namespace

void changeClaim(Simulation& sim, AgentIndex agent, Claim next) {
  Goal& goal = changeGoal(sim, agent);
  Occupancy& occupancy = ownDestinations(sim).occupancy[goal.destination];
  const auto count = [&](Claim claim, int change) {
    occupancy.claims += claim >= Claim::Promised ? change : 0;
    occupancy.holders += claim == Claim::Held ? change : 0;
  };
  count(goal.claim, -1);
  count(next, 1);
  if (next >= Claim::Promised) {
    goal.waitingSince = never;
  } else if (goal.claim >= Claim::Promised &&
             sim.destinations->demands[goal.destination].since != never) {
    ownDestinations(sim).hasRoomComeFree = true;
  }
  assert(occupancy.holders >= 0 && occupancy.holders <= occupancy.claims);
  leaveTail(sim, agent);
  if (std::exchange(goal.claim, next) == Claim::Queued) {
    leaveQueue(sim, agent, goal.destination);
  }
  giveUpSeat(sim, agent);
  if (next == Claim::Held && takeSeat(sim, agent)) {
    headForDestination(sim, agent);
  }
}

int usablePlacesAt(const Simulation& sim, Index destination) {
  const auto isEmpty = [&](Index seat) { return sim.seats->holders[seat].owner == noIndex; };
  return sim.pack.destinations[destination].capacity -
         static_cast<int>(
             std::ranges::count_if(sim.navigation.closedSeatsOf(destination), isEmpty));
}

bool hasRoom(const Simulation& sim, const Party& party, Index destination) {
  if (sim.pack.destinations[destination].capacity == 0) {
    return true;
  }
  const auto cameFirst = [&](AgentIndex member) {
    return goalOf(sim, member).waitingSince <= sim.destinations->demands[destination].since;
  };
  if (std::ranges::none_of(party, cameFirst) && panicOf(sim, party) == nullptr) {
    return false;
  }
  const int free = usablePlacesAt(sim, destination) - occupancyOf(sim, destination).claims;
  return goesOneByOne(sim, party, destination)
             ? free + std::ssize(sim.navigation.queuePlacesOf(destination)) > 0
             : free >= party.headcount();
}

bool hasFreePlace(const Simulation& sim, Index destination) {
  return sim.pack.destinations[destination].capacity == 0 ||
         occupancyOf(sim, destination).holders < usablePlacesAt(sim, destination);
}

bool isAtCapacity(const Simulation& sim, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  return capacity > 0 && occupancyOf(sim, destination).holders >= capacity;
}

void intend(Simulation& sim, AgentIndex agent, Index destination) {
  assert(goalOf(sim, agent).claim == Claim::None);
  changeGoal(sim, agent).destination = destination;
  changeClaim(sim, agent, Claim::Intended);
}

bool isNearEnoughToReserve(const Simulation& sim, AgentIndex agent, Index index) {
  const Destination& destination = sim.pack.destinations[index];
  const float distance = glm::distance(positionOf(sim, agent), centreOf(sim, index));
  // Nobody walks into a destination without a place.
  const float reach = std::max(destination.reserveDistance, destination.radius + 0.5F);
  return destination.reserveDistance == 0 || distance <= reach || isWithinArea(sim, agent, index);
}

bool reserve(Simulation& sim, AgentIndex agent) {
  const Party party = partyOf(sim, agent);
  const Index destination = goalOf(sim, agent).destination;
  if (!hasRoom(sim, party, destination)) {
    return false;
  }
  if (goesOneByOne(sim, party, destination)) {
    const bool hasQueue = !sim.navigation.queuePlacesOf(destination).empty();
    changeClaim(sim, agent, hasQueue ? Claim::Promised : Claim::Held);
    return true;
  }
  for (const AgentIndex member : party) {
    if (goalOf(sim, member).claim == Claim::Intended) {
      changeClaim(sim, member, Claim::Held);
    }
  }
  return true;
}

void startQueueing(Simulation& sim, AgentIndex agent) {
  assert(goalOf(sim, agent).claim == Claim::Promised);
  changeClaim(sim, agent, Claim::Queued);
  changeGoal(sim, agent).activity = Activity::Queueing;
}

void letIn(Simulation& sim, AgentIndex agent) {
  assert(hasFreePlace(sim, goalOf(sim, agent).destination));
  changeClaim(sim, agent, Claim::Held);
  changeGoal(sim, agent).activity = Activity::Walking;
  if (!sim.layout.leadsTo(targetOf(sim, agent).routeGoal, goalOf(sim, agent).destination)) {
    headForDestination(sim, agent);
  }
}

void givePlace(Simulation& sim, AgentIndex agent, Index destination) {
  assert(!isAtCapacity(sim, destination));
  intend(sim, agent, destination);
  changeClaim(sim, agent, Claim::Held);
}

void releaseClaim(Simulation& sim, AgentIndex agent) {
  if (goalOf(sim, agent).claim != Claim::None) {
    changeClaim(sim, agent, Claim::None);
    changeGoal(sim, agent).destination = noIndex;
  }
}

}  // namespace throng
