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
  assert(occupancy.holders >= 0 && occupancy.holders <= occupancy.claims);
  if (std::exchange(goal.claim, next) == Claim::Queued) {
    leaveQueue(sim, agent, goal.destination);
  }
  giveUpSeat(sim, agent);
  if (next == Claim::Held && takeSeat(sim, agent)) {
    headForDestination(sim, agent);
  }
}

bool hasRoom(const Simulation& sim, const Party& party, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  const int free = capacity - occupancyOf(sim, destination).claims;
  return capacity == 0 || (goesOneByOne(sim, party, destination)
                               ? free + std::ssize(sim.navigation.queuePlacesOf(destination)) > 0
                               : free >= party.headcount());
}

bool hasFreePlace(const Simulation& sim, Index destination) {
  const int capacity = sim.pack.destinations[destination].capacity;
  return capacity == 0 || occupancyOf(sim, destination).holders < capacity;
}

void intend(Simulation& sim, AgentIndex agent, Index destination) {
  assert(goalOf(sim, agent).claim == Claim::None);
  changeGoal(sim, agent).destination = destination;
  changeClaim(sim, agent, Claim::Intended);
}

bool isNearEnoughToReserve(const Simulation& sim, AgentIndex agent) {
  const Destination& destination = destinationOf(sim, agent);
  const float distance =
      glm::distance(positionOf(sim, agent), centreOf(sim, goalOf(sim, agent).destination));
  // Nobody walks into a destination without a place.
  const float reach = std::max(destination.reserveDistance, destination.radius + 0.5F);
  return destination.reserveDistance == 0 || distance <= reach;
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
  if (targetOf(sim, agent).routeGoal != goalOf(sim, agent).destination) {
    headForDestination(sim, agent);
  }
}

void givePlace(Simulation& sim, AgentIndex agent, Index destination) {
  assert(hasFreePlace(sim, destination));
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
