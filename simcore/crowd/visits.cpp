#include "simcore/crowd/visits.h"

#include <numbers>

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/errands.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/targets.h"
#include "simcore/rides/sitting.h"

namespace throng {
namespace {

constexpr float smallestReach = 0.3F;
constexpr float halfAGroup = 1.5F;
constexpr float cosineOfOneDegree = 0.99985F;

const Destination& destinationOf(const Simulation& sim, Slot slot) {
  return sim.pack.destinations[sim.agents.errand[slot].destination];
}

bool hasSeat(const Simulation& sim, Slot slot) {
  return sim.agents.rideOf(slot).ownSeat != noIndex;
}

bool isMateThrough(const Simulation& sim, Slot slot) {
  return std::ranges::any_of(sim.partyOf(slot), [&](Slot mate) {
    return sim.agents.errand[mate].activity == Activity::Gathering;
  });
}

bool isWithin(const Simulation& sim, Slot slot, float radius) {
  const Vec3 centre = sim.layout.goals[sim.agents.errand[slot].destination].position;
  const Vec3 position = sim.agents.position(slot);
  return lengthSquared(flat(position - centre)) <= square(radius) &&
         isOnSameFloor(centre, position) && isNearTarget(sim, slot, 2 * radius);
}

float reachOf(const Simulation& sim, Slot slot) {
  return std::max(destinationOf(sim, slot).radius, smallestReach);
}

float stoppingReach(const Simulation& sim, Slot slot) {
  const LocomotionStyle* style = sim.styleOf(slot);
  return style != nullptr ? std::max(smallestReach, style->distanceThreshold) : smallestReach;
}

/// Those who stand at a destination can wall it off, or overflow it.
bool isAtTheEdge(const Simulation& sim, Slot slot) {
  const Approach approach = sim.agents.target[slot].approach;
  if (approach != Approach::Stop || hasSeat(sim, slot)) {
    return approach == Approach::StopExactly && isNearTarget(sim, slot, 0.9F);
  }
  constexpr float squareMetresEach = 0.5F;
  const auto people =
      static_cast<float>(sim.destinations[sim.agents.errand[slot].destination].holders);
  const float reach = reachOf(sim, slot);
  const float edge =
      std::max(reach, std::sqrt(people * squareMetresEach / std::numbers::pi_v<float>)) + 0.5F;
  return isWithin(sim, slot, edge) && !isWithin(sim, slot, reach);
}

bool isThere(const Simulation& sim, Slot slot) {
  const Approach approach = sim.agents.target[slot].approach;
  if (hasSeat(sim, slot)) {
    return isNearTarget(sim, slot, isHeldUp(sim, slot) ? 2 : 0.3F) && isSeatClear(sim, slot);
  }
  if (approach == Approach::StopExactly) {
    return isNearTarget(sim, slot, 0.04F);
  }
  const float reach = reachOf(sim, slot);
  if (approach == Approach::Pass && isMateThrough(sim, slot)) {
    return isWithin(sim, slot, std::max(reach, halfAGroup));
  }
  const float nearSpot =
      approach == Approach::Pass ? std::max(0.8F, reach / 2) : stoppingReach(sim, slot);
  return (!destinationOf(sim, slot).softPerimeter || isHeldUp(sim, slot) ||
          isNearTarget(sim, slot, nearSpot)) &&
         isWithin(sim, slot, reach);
}

/// Someone who has tried for long to get into a crowd joins its edge.
bool hasArrived(Simulation& sim, Slot slot) {
  const bool givesUp = isAtTheEdge(sim, slot) &&
                       ++sim.agents.progress[slot].keptOut > sim.ticksIn(6) &&
                       sim.agents.target[slot].approach == Approach::Stop;
  return givesUp || isThere(sim, slot);
}

bool skipsVisit(const Simulation& sim, Slot slot) {
  return sim.agents.isPanicked(slot) && destinationOf(sim, slot).skipBehaviorIfPanicked;
}

/// A group that sits down together gets up together.
bool isMateBusy(const Simulation& sim, Slot slot) {
  return std::ranges::any_of(sim.partyOf(slot), [&](Slot mate) {
    const Errand& errand = sim.agents.errand[mate];
    return hasSeat(sim, mate) && errand.activity != Activity::Staying &&
           (errand.activity != Activity::Using || sim.tick < errand.due || isPaused(sim, mate));
  });
}

void leaveIfDone(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const bool isPanicked = sim.agents.isPanicked(slot);
  const bool isSheltering = isPanicked && destinationOf(sim, slot).fleeDestination;
  if (sim.tick < errand.due || isPaused(sim, slot) || isSheltering) {
    sim.agents.target[slot].approach = Approach::Stand;
  } else if (waysOn(sim, slot).empty() && !isPanicked) {
    sim.agents.target[slot].approach = Approach::Stand;
    errand.activity = Activity::Staying;
  } else if (sim.agents.isCarried(slot)) {
    if (isPanicked || !isMateBusy(sim, slot)) {
      standUp(sim, slot);
    }
  } else {
    moveOn(sim, slot);
  }
}

void use(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const Destination& destination = destinationOf(sim, slot);
  if (destination.killWhenReached) {
    removeAgent(sim, slot, Removal::Reached);
    return;
  }
  errand.activity = Activity::Using;
  errand.due = sim.tick;
  const Focus centre = focusOnPoint(sim.layout.goals[errand.destination].position);
  if (!skipsVisit(sim, slot) && !drawBehavior(sim, slot, destination.reachedBehaviors,
                                              {.trigger = Trigger::Reached, .focus = centre})) {
    errand.due = sim.after(
        sim.agents.random[slot].between(destination.dwellTime.low, destination.dwellTime.high));
  }
  leaveIfDone(sim, slot);
}

/// The script runs at the start of the next tick, and has the agent before the destination does.
void tellScript(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  const std::vector<Index>& listeners = sim.layout.onReached[errand.destination];
  if (listeners.empty() || skipsVisit(sim, slot)) {
    use(sim, slot);
    return;
  }
  errand.activity = Activity::Arrived;
  for (const Index node : listeners) {
    sim.signal(node, "fired", slot);
  }
}

bool isInPosition(const Simulation& sim, Slot slot) {
  if (hasSeat(sim, slot)) {
    return sim.agents.ride[slot].stage == RideStage::Seated;
  }
  return sim.tick >= sim.agents.errand[slot].due ||
         glm::dot(sim.agents.stance[slot].facing, sim.agents.target[slot].facing) >
             cosineOfOneDegree;
}

}  // namespace

float roomBeforeArrival(const Simulation& sim, Slot slot) {
  const Target& target = sim.agents.target[slot];
  const bool walksIn = target.approach == Approach::Pass && destinationOf(sim, slot).softPerimeter;
  return glm::distance(flat(target.spot.position), flat(sim.agents.position(slot))) -
         reachOf(sim, slot) * (walksIn ? 0.5F : 2) - 1;
}

bool isArriving(const Simulation& sim, Slot slot) {
  // Most walkers are far from anywhere, and this reads little memory.
  const Target& target = sim.agents.target[slot];
  const float farthest = 2 * std::max(reachOf(sim, slot), halfAGroup);
  if (target.approach == Approach::Pass &&
      lengthSquared(flat(target.spot.position - sim.agents.position(slot))) > square(farthest)) {
    return false;
  }
  return isThere(sim, slot) || isAtTheEdge(sim, slot);
}

void arriveIfThere(Simulation& sim, Slot slot) {
  if (hasArrived(sim, slot)) {
    arrive(sim, slot);
  }
}

void arrive(Simulation& sim, Slot slot) {
  Errand& errand = sim.agents.errand[slot];
  // Running back to the last stop takes an agent no further through the network.
  if (errand.destination != errand.lastStop || panicOf(sim, sim.partyOf(slot)) == nullptr) {
    errand.stopBefore = std::exchange(errand.lastStop, errand.destination);
    errand.hasArrivedAnywhere = true;
  }
  errand.isPresent = true;
  sim.report(EventKind::Reached, slot, errand.destination);
  Target& target = sim.agents.target[slot];
  if ((target.approach != Approach::StopExactly && !hasSeat(sim, slot)) ||
      destinationOf(sim, slot).killWhenReached || skipsVisit(sim, slot)) {
    tellScript(sim, slot);
    return;
  }
  target.approach = Approach::Stand;
  errand.activity = Activity::Turning;
  errand.due = sim.after(sim.archetypeOf(slot).maxTargetAcquireTime);
  if (hasSeat(sim, slot) && !sim.agents.isCarried(slot)) {
    sitDown(sim, slot);
  }
}

void advanceVisit(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (errand.activity == Activity::Arrived) {
    use(sim, slot);
  } else if (errand.activity == Activity::Using) {
    leaveIfDone(sim, slot);
  } else if (isInPosition(sim, slot)) {
    tellScript(sim, slot);
  }
}

}  // namespace throng
