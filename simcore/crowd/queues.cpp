#include "simcore/crowd/queues.h"

#include "simcore/crowd/claims.h"
#include "simcore/crowd/errands.h"
#include "simcore/crowd/targets.h"

namespace throng {
namespace {

/// Metres. From this near, a place is as good as taken.
constexpr float joiningDistance = 1.2F;

/// The place before the first in a queue: the destination itself.
constexpr Index inside = -1;

/// The foremost free place behind `ahead`, which is `noIndex` for the front of the queue.
Index placeBehind(const Simulation& sim, Index destination, Slot ahead) {
  if (ahead != noIndex) {
    return sim.agents.errand[ahead].queuePlace + 1;
  }
  return hasFreePlace(sim, destination) ? inside : 0;
}

void takeQueuePlace(Simulation& sim, Slot slot, Index place) {
  Errand& errand = sim.agents.errand[slot];
  errand.activity = Activity::Queueing;
  errand.queuePlace = place;
  errand.due = never;
  headForQueuePlace(sim, slot, sim.network.queueOf(errand.destination)[place]);
}

void goInside(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  admit(sim, slot);
  errand.activity = Activity::Walking;
  if (sim.agents.target[slot].goal != errand.destination) {
    headForDestination(sim, slot);
  }
}

bool hasReacted(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  if (errand.due == never) {
    const Index point = sim.network.queueOf(errand.destination)[errand.queuePlace].queuePoint;
    const float average = sim.pack.queuePoints[point].averageReactionTime;
    errand.due = sim.after(average * sim.agents.random[slot].between(0.5F, 1.5F));
  }
  return sim.tick >= errand.due;
}

void advanceQueue(Simulation& sim, Index destination) {
  const std::vector<Slot>& queue = sim.queues[destination];
  while (!queue.empty() && hasFreePlace(sim, destination) && hasReacted(sim, queue.front())) {
    goInside(sim, queue.front());
  }
  Slot ahead = noIndex;
  for (const Slot slot : queue) {
    const Index place = placeBehind(sim, destination, ahead);
    if (place != inside && place < sim.agents.errand[slot].queuePlace && hasReacted(sim, slot)) {
      takeQueuePlace(sim, slot, place);
    }
    ahead = slot;
  }
}

}  // namespace

void approachQueue(Simulation& sim, Slot slot) {
  const Index destination = sim.agents.errand[slot].destination;
  const std::vector<Slot>& queue = sim.queues[destination];
  const std::vector<QueuePlace>& places = sim.network.queueOf(destination);
  const Index place = placeBehind(sim, destination, queue.empty() ? noIndex : queue.back());
  Target& target = sim.agents.target[slot];

  if (place == inside) {
    if (target.goal != destination || target.approach == Approach::Stand) {
      headForDestination(sim, slot);
    }
    if (isNearTarget(sim, slot, joiningDistance + sim.pack.destinations[destination].radius)) {
      goInside(sim, slot);
    }
    return;
  }

  if (places.empty()) {
    moveOn(sim, slot);
    return;
  }
  // The last place can still be taken by someone who has yet to move up.
  const bool isFree = place < std::ssize(places);
  const QueuePlace& aim = isFree ? places[place] : places.back();
  if (target.goal != aim.goal) {
    headForQueuePlace(sim, slot, aim);
  }
  const bool isNear = isNearTarget(sim, slot, isHeldUp(sim, slot) ? 3 : joiningDistance);
  if (isNear && isFree) {
    joinQueue(sim, slot);
    takeQueuePlace(sim, slot, place);
    if (const float patience = sim.archetypeOf(slot).patience; patience > 0) {
      sim.agents.errand[slot].giveUpAt =
          sim.after(patience * sim.agents.random[slot].between(0.75F, 1.25F));
    }
    sim.report(EventKind::QueueJoined, slot, destination);
  } else {
    target.approach = isNear ? Approach::Stand : Approach::Stop;
  }
}

void advanceQueues(Simulation& sim) {
  for (Index destination = 0; destination < std::ssize(sim.queues); ++destination) {
    advanceQueue(sim, destination);
  }
}

void loseHeartIfDue(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (sim.tick >= errand.giveUpAt) {
    const Tick until = sim.after(std::max(10.0F, sim.archetypeOf(slot).patience));
    sim.agents.memories.add(
        slot, {Memory::Kind::Shunned, static_cast<std::uint32_t>(errand.destination), until});
    moveOn(sim, slot);
  }
}

void refitQueues(Simulation& sim) {
  // All are fitted before anyone who is turned away chooses again.
  std::pmr::vector<Slot> turnedAway(sim.scratch.memory());
  for (Index destination = 0; destination < std::ssize(sim.queues); ++destination) {
    const std::vector<QueuePlace>& places = sim.network.queueOf(destination);
    Index place = 0;
    for (const Slot slot : sim.queues[destination]) {
      if (place >= std::ssize(places)) {
        turnedAway.push_back(slot);
      } else if (sim.agents.target[slot].goal == places[place].goal) {
        sim.agents.errand[slot].queuePlace = place;
      } else {
        takeQueuePlace(sim, slot, place);
      }
      ++place;
    }
  }
  for (const Slot slot : turnedAway) {
    moveOn(sim, slot);
  }
}

}  // namespace throng
