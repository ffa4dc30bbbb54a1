#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/internal.h"

namespace throng {
namespace {

void describeTicket(RowLayout& row, const Ticket& ticket) {
  row.integer("place", ticket.place, noIndex);
  row.deadline("movesUpAt", ticket.movesUpAt);
  row.deadline("givesUpAt", ticket.givesUpAt);
  row.deadline("atTailSince", ticket.atTailSince);
}

/// People keep their order. Whoever no longer fits chooses again.
void mendQueue(Simulation& sim, RestoreContext& restore, Index destination) {
  QueueState& own = ownQueues(sim);
  std::vector<AgentIndex>& members = own.members[destination];
  std::ranges::stable_sort(members, {}, [&](AgentIndex agent) { return own.tickets[agent].place; });
  const std::vector<QueuePlace>& places = sim.navigation.queuePlacesOf(destination);
  while (members.size() > places.size()) {
    revokeClaim(sim, restore, members.back());
  }

  Index ahead = noIndex;
  const bool isInOrder = std::ranges::all_of(members, [&](AgentIndex agent) {
    const Index place = own.tickets[agent].place;
    return place > std::exchange(ahead, place) && isIndexOf(place, places) &&
           targetOf(sim, agent).routeGoal == places[place].routeGoal;
  });
  for (Index place = 0; place < std::ssize(members) && !isInOrder; ++place) {
    takeQueuePlace(sim, members[place], place);
  }
}

}  // namespace

void startQueues(Simulation& sim) {
  ownQueues(sim).members.resize(sim.pack.destinations.size());
}

void declareQueues(Simulation& sim) {
  sim.tables.beginSystem("queues", 1);
  sim.tables.perAgent("tickets", ownQueues(sim).tickets, describeTicket);
}

void mendQueues(Simulation& sim, RestoreContext& restore) {
  QueueState& own = ownQueues(sim);
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (const Goal& goal = goalOf(sim, agent); goal.claim == Claim::Queued) {
      own.members[goal.destination].push_back(agent);
    } else {
      own.tickets[agent] = {.atTailSince = own.tickets[agent].atTailSince};
    }
  });
  for (Index destination = 0; destination < std::ssize(own.members); ++destination) {
    mendQueue(sim, restore, destination);
  }
}

}  // namespace throng
