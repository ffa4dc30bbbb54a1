#include "simcore/crowd/queues/queues.h"

#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/internal.h"

namespace throng {
namespace {

/// An agent who is within this many metres of a place can take it.
constexpr float joiningDistance = 1.2F;
/// Stands for the place before the first in a queue, which is the destination itself.
constexpr Index inside = -1;

/// Returns the foremost free place behind an agent, or at the front of the queue for `noIndex`.
Index placeBehind(const Simulation& sim, Index destination, AgentIndex ahead) {
  if (ahead != noIndex) {
    return sim.queues->tickets[ahead].place + 1;
  }
  return hasFreePlace(sim, destination) ? inside : 0;
}

void headForQueuePlace(Simulation& sim, AgentIndex agent, const QueuePlace& place) {
  setTarget(
      sim, agent,
      {Approach::Stop, sim.layout.routeGoals[place.routeGoal], place.routeGoal, place.facing});
}

/// Whether nobody else has been at the tail of the agent's queue for longer, waiting for a place.
bool isNextAtTail(const Simulation& sim, AgentIndex agent) {
  const Index destination = goalOf(sim, agent).destination;
  const std::vector<Ticket>& tickets = sim.queues->tickets;
  return std::ranges::none_of(sim.agents.living(), [&](AgentIndex other) {
    return tickets[other].atTailSince < tickets[agent].atTailSince &&
           goalOf(sim, other).claim == Claim::Promised &&
           goalOf(sim, other).destination == destination && !isPaused(sim, other);
  });
}

void joinQueue(Simulation& sim, AgentIndex agent, Index place) {
  const Index destination = goalOf(sim, agent).destination;
  startQueueing(sim, agent);
  ownQueues(sim).members[destination].push_back(agent);
  takeQueuePlace(sim, agent, place);
  if (const float patience = sim.archetypeOf(agent).patience; patience > 0) {
    ownQueues(sim).tickets[agent].givesUpAt =
        sim.after(patience * sim.randomOf(agent).between(0.75F, 1.25F));
  }
  sim.report(EventKind::QueueJoined, agent, destination);
}

/// Starts the agent's reaction time if it has not started, and returns whether it is over.
bool hasReacted(Simulation& sim, AgentIndex agent) {
  Ticket& ticket = ownQueues(sim).tickets[agent];
  if (ticket.movesUpAt == never) {
    const auto& places = sim.navigation.queuePlacesOf(goalOf(sim, agent).destination);
    const float average = sim.pack.queuePoints[places[ticket.place].queuePoint].averageReactionTime;
    ticket.movesUpAt = sim.after(average * sim.randomOf(agent).between(0.5F, 1.5F));
  }
  return sim.tick >= ticket.movesUpAt;
}

void advanceQueue(Simulation& sim, Index destination) {
  const std::vector<AgentIndex>& queue = sim.queues->members[destination];
  while (!queue.empty() && hasFreePlace(sim, destination) && hasReacted(sim, queue.front())) {
    letIn(sim, queue.front());
  }
  AgentIndex ahead = noIndex;
  for (const AgentIndex agent : queue) {
    const Index place = placeBehind(sim, destination, ahead);
    if (place != inside && place < sim.queues->tickets[agent].place && hasReacted(sim, agent)) {
      takeQueuePlace(sim, agent, place);
    }
    ahead = agent;
  }
}

}  // namespace

void takeQueuePlace(Simulation& sim, AgentIndex agent, Index place) {
  assert(goalOf(sim, agent).claim == Claim::Queued);
  Ticket& ticket = ownQueues(sim).tickets[agent];
  ticket.place = place;
  ticket.movesUpAt = never;
  headForQueuePlace(sim, agent,
                    sim.navigation.queuePlacesOf(goalOf(sim, agent).destination)[place]);
}

const Barrier* barrierOfQueueAhead(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.claim != Claim::Promised || !sim.navigation.queueLaneOf(goal.destination)) {
    return nullptr;
  }
  return &sim.navigation.queueLaneOf(goal.destination)->front;
}

void approachQueue(Simulation& sim, AgentIndex agent) {
  const Index destination = goalOf(sim, agent).destination;
  const auto queue = queueAt(sim, destination);
  const std::vector<QueuePlace>& places = sim.navigation.queuePlacesOf(destination);
  const std::optional<QueueLane>& lane = sim.navigation.queueLaneOf(destination);
  const Index place = placeBehind(sim, destination, queue.empty() ? noIndex : queue.back());
  const Target& target = targetOf(sim, agent);
  if (place == inside && !lane) {
    if (!sim.layout.leadsTo(target.routeGoal, destination) || target.approach == Approach::Stand) {
      headForDestination(sim, agent);
    }
    if (isNearTarget(sim, agent, joiningDistance + destinationOf(sim, agent).radius)) {
      letIn(sim, agent);
    }
    return;
  }
  if (places.empty()) {
    moveOn(sim, agent);
    return;
  }
  // The last place can still be taken by someone who has yet to move up. Everyone walks the length
  // of a railed lane, even when it is empty.
  const bool isFree = place < std::ssize(places);
  const QueuePlace& aim =
      isFree ? places[std::max(place, lane ? lane->firstPlace : 0)] : places.back();
  if (target.routeGoal != aim.routeGoal) {
    headForQueuePlace(sim, agent, aim);
  }
  const bool isNear =
      isNearTarget(sim, agent, isHeldUp(sim, agent) ? 3 : joiningDistance) &&
      !(lane && lane->front.crossingOf(positionOf(sim, agent), target.spot.position));
  Tick& since = ownQueues(sim).tickets[agent].atTailSince;
  since =
      isNear || isNearTarget(sim, agent, 3) ? std::min(since, isNear ? sim.tick : never) : never;
  if (!isNear || !isFree || !isNextAtTail(sim, agent)) {
    setApproach(sim, agent, isNear ? Approach::Stand : Approach::Stop);
  } else if (place == inside) {
    letIn(sim, agent);
  } else {
    joinQueue(sim, agent, place);
  }
}

void leaveQueueIfImpatient(Simulation& sim, AgentIndex agent) {
  if (sim.tick >= sim.queues->tickets[agent].givesUpAt) {
    giveUpOnDestination(sim, agent, sim.after(std::max(10.0F, sim.archetypeOf(agent).patience)));
  }
}

void leaveQueue(Simulation& sim, AgentIndex agent, Index destination) {
  std::erase(ownQueues(sim).members[destination], agent);
  ownQueues(sim).tickets[agent] = {};
}

void leaveTail(Simulation& sim, AgentIndex agent) {
  ownQueues(sim).tickets[agent].atTailSince = never;
}

void advanceQueues(Simulation& sim) {
  for (Index destination = 0; destination < std::ssize(sim.pack.destinations); ++destination) {
    advanceQueue(sim, destination);
  }
}

void refitQueues(Simulation& sim) {
  // All are fitted before anyone who is turned away chooses again.
  std::pmr::vector<AgentIndex> turnedAway(sim.scratch.memory());
  for (Index destination = 0; destination < std::ssize(sim.pack.destinations); ++destination) {
    const std::vector<QueuePlace>& places = sim.navigation.queuePlacesOf(destination);
    Index place = 0;
    for (const AgentIndex agent : queueAt(sim, destination)) {
      if (place >= std::ssize(places)) {
        turnedAway.push_back(agent);
      } else if (targetOf(sim, agent).routeGoal == places[place].routeGoal) {
        ownQueues(sim).tickets[agent].place = place;
      } else {
        takeQueuePlace(sim, agent, place);
      }
      ++place;
    }
  }
  for (const AgentIndex agent : turnedAway) {
    moveOn(sim, agent);
  }
}

}  // namespace throng
