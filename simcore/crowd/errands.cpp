#include "simcore/crowd/errands.h"

#include "simcore/crowd/behaviors.h"
#include "simcore/crowd/choice.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/queues.h"
#include "simcore/crowd/targets.h"

namespace throng {
namespace {

bool hasArrived(const Simulation& sim, Slot slot) {
  const Index index = sim.agents.errand[slot].destination;
  const Destination& destination = sim.pack.destinations[index];
  if (destination.mustReachExactly) {
    return isNearTarget(sim, slot, 0.04F);
  }
  constexpr float smallestReach = 0.3F;
  const float reach = std::max(destination.radius, smallestReach);
  const Vec3 centre = sim.layout.goals[index].position;
  const Vec3 position = sim.agents.position(slot);
  if (lengthSquared(flat(position - centre)) > square(reach) || !isOnSameFloor(centre, position)) {
    return false;
  }
  if (!destination.softPerimeter || isHeldUp(sim, slot)) {
    return isNearTarget(sim, slot, 2 * reach);
  }
  const bool isPassing = sim.agents.target[slot].approach == Approach::Pass;
  return isNearTarget(sim, slot, isPassing ? std::max(0.8F, reach / 2) : smallestReach);
}

void finishUsing(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  if (waysOn(sim, slot).empty()) {
    errand.activity = Activity::Staying;
    return;
  }
  const Index destination = errand.destination;
  sim.report(EventKind::Left, slot, destination);
  release(sim, slot);
  startErrand(sim, slot);
  const Destination& left = sim.pack.destinations[destination];
  if (errand.activity == Activity::Waiting && (left.capacity > 0 || left.mustReachExactly)) {
    stepAside(sim, slot, destination);
  }
}

void startUsing(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const Destination& destination = sim.pack.destinations[errand.destination];
  errand.activity = Activity::Using;
  errand.due = sim.tick;
  if (startBehavior(sim, slot, destination.reachedBehaviors)) {
    return;
  }
  const Interval dwell = destination.dwellTime;
  errand.due = sim.after(sim.agents.random[slot].between(dwell.low, dwell.high));
  if (errand.due == sim.tick) {
    finishUsing(sim, slot);
  }
}

void leaveLevel(Simulation& sim, Slot slot) {
  sim.report(EventKind::Removed, slot, sim.agents.errand[slot].destination);
  release(sim, slot);
  --sim.spawners[sim.agents.identity[slot].spawner].alive;
  sim.agents.remove(slot);
}

void arrive(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const Destination& destination = sim.pack.destinations[errand.destination];
  errand.stopBefore = errand.lastStop;
  errand.lastStop = errand.destination;
  errand.hasArrivedAnywhere = true;
  sim.report(EventKind::Reached, slot, errand.destination);
  sim.agents.target[slot].approach = Approach::Stand;
  if (destination.killWhenReached) {
    leaveLevel(sim, slot);
  } else if (destination.mustReachExactly) {
    errand.activity = Activity::Turning;
  } else {
    startUsing(sim, slot);
  }
}

void keepWaiting(Simulation& sim, Slot slot) {
  if (isHeldUp(sim, slot)) {
    setTarget(sim, slot, {});
  }
  if (sim.tick >= sim.agents.errand[slot].due) {
    startErrand(sim, slot);
  }
}

}  // namespace

void startErrand(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const Index destination = chooseDestination(sim, slot);
  if (destination == noIndex) {
    errand.activity = waysOn(sim, slot).empty() ? Activity::Staying : Activity::Waiting;
    errand.due = sim.after(sim.agents.random[slot].between(0.75F, 1.25F));
    return;
  }
  claim(sim, slot, destination);
  errand.activity = Activity::Walking;
  sim.report(EventKind::DestinationChosen, slot, destination);
  headForDestination(sim, slot);
}

void advanceErrand(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  switch (errand.activity) {
    case Activity::Waiting:
      keepWaiting(sim, slot);
      break;
    case Activity::Walking:
      if (errand.claim == Claim::Promised) {
        approachQueue(sim, slot);
      } else if (hasArrived(sim, slot)) {
        arrive(sim, slot);
      }
      break;
    case Activity::Turning:
      if (std::abs(wrapDegrees(sim.agents.yaw[slot] - sim.agents.target[slot].facing)) < 1) {
        startUsing(sim, slot);
      }
      break;
    case Activity::Using:
      if (sim.agents.action[slot].behavior == noIndex && sim.tick >= errand.due) {
        finishUsing(sim, slot);
      }
      break;
    case Activity::Queueing:
    case Activity::Staying:
      break;
  }
}

}  // namespace throng
