#include "simcore/crowd/conduct.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/eligibility.h"
#include "simcore/crowd/errands.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/queues.h"
#include "simcore/crowd/targets.h"
#include "simcore/crowd/visits.h"
#include "simcore/state/attention.h"

namespace throng {
namespace {

/// Someone who has reached a way out goes, whatever happens while the script still has it.
bool isLeaving(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  return errand.isPresent && sim.pack.destinations[errand.destination].killWhenReached;
}

/// The first of a group to panic makes them all drop what they were doing.
void takeFlight(Simulation& sim, Slot slot) {
  Action& panic = sim.agents.action[slot];
  const bool isUnderWay = std::ranges::any_of(sim.partyOf(slot), [&](Slot mate) {
    const Action* other = sim.agents.panicOf(mate);
    return other != nullptr && other->hasTakenFlight && other->outbreak == panic.outbreak;
  });
  panic.hasTakenFlight = true;
  if (!isUnderWay) {
    for (const Slot member : sim.partyOf(slot)) {
      if (!isLeaving(sim, member)) {
        dropErrand(sim, member);
      }
    }
  }
}

void giveUpIfClosed(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (!sim.enabled.destinations[errand.destination]) {
    moveOn(sim, slot);
  } else if (sim.network.hasClosures() && !errand.isPresent &&
             !canReach(sim, slot, errand.destination)) {
    if (std::ranges::any_of(sim.partyOf(slot),
                            [&](Slot mate) { return canReach(sim, mate, errand.destination); })) {
      strayFromGroup(sim, slot);
    }
    moveOn(sim, slot);
  }
}

void seekRoom(Simulation& sim, Slot slot) {
  if (!isNearEnoughToReserve(sim, slot) || reserve(sim, slot)) {
    return;
  }
  const Party party = sim.partyOf(slot);
  if (std::ranges::all_of(
          party, [&](Slot mate) { return sim.agents.errand[mate].claim == Claim::Intended; })) {
    for (const Slot member : party) {
      dropErrand(sim, member);
    }
    chooseWhenGathered(sim, slot);
    return;
  }
  // Its group goes through one by one, so it hangs back until there is room.
  const float distance = sim.pack.destinations[sim.agents.errand[slot].destination].radius + 3;
  if (isNearTarget(sim, slot, distance)) {
    sim.agents.target[slot].approach = Approach::Stand;
  }
}

void walk(Simulation& sim, Slot slot) {
  const Claim claim = sim.agents.errand[slot].claim;
  if (claim == Claim::Intended) {
    seekRoom(sim, slot);
  } else if (claim == Claim::Promised) {
    approachQueue(sim, slot);
  } else if (sim.agents.target[slot].approach == Approach::Stand) {
    headForDestination(sim, slot);
  } else {
    arriveIfThere(sim, slot);
  }
}

/// For someone who stands about, with no claim.
void keepOutOfTheWay(Simulation& sim, Slot slot) {
  const Index stop = sim.agents.errand[slot].lastStop;
  if (sim.graph().polygons[sim.agents.body[slot].point.polygon].isClosed) {
    stepOutOfGate(sim, slot);
  } else if (stop != noIndex && sim.destinations[stop].claims > 0 &&
             isScarce(sim.pack.destinations[stop]) &&
             glm::distance(sim.agents.position(slot), sim.layout.goals[stop].position) <
                 sim.pack.destinations[stop].radius + 0.5F) {
    stepAside(sim, slot, stop);
  }
}

void linger(Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (isHeldUp(sim, slot)) {
    setTarget(sim, slot, {});
  }
  if (errand.claim == Claim::None && !sim.agents.isCarried(slot) &&
      sim.agents.target[slot].approach == Approach::Stand && sim.isTurnOf(slot, sim.ticksIn(1))) {
    keepOutOfTheWay(sim, slot);
  }
  if (errand.activity == Activity::Gathering ||
      (errand.activity == Activity::Waiting && sim.tick >= errand.due)) {
    chooseWhenGathered(sim, slot);
  }
}

void advanceErrand(Simulation& sim, Slot slot) {
  switch (sim.agents.errand[slot].activity) {
    case Activity::Walking:
      walk(sim, slot);
      break;
    case Activity::Queueing:
      loseHeartIfDue(sim, slot);
      break;
    case Activity::Turning:
    case Activity::Arrived:
    case Activity::Using:
      advanceVisit(sim, slot);
      break;
    default:
      linger(sim, slot);
  }
}

void conduct(Simulation& sim, Slot slot) {
  Action& action = sim.agents.action[slot];
  if (action.focus.isSet && action.rank != Rank::Panic) {
    followFocus(sim, action.focus);
  }
  advanceAction(sim, slot);
  react(sim, slot);
  if (isLeaving(sim, slot) && ((action.rank == Rank::Panic && !action.hasTakenFlight) ||
                               !sim.enabled.destinations[sim.agents.errand[slot].destination])) {
    removeAgent(sim, slot, Removal::Reached);
    return;
  }
  if (action.rank == Rank::Panic && !action.hasTakenFlight) {
    takeFlight(sim, slot);
  }
  if (sim.agents.errand[slot].claim != Claim::None) {
    giveUpIfClosed(sim, slot);
  }
  if (!isPaused(sim, slot)) {
    advanceErrand(sim, slot);
  }
}

/// None, or a panic that it has already taken flight in, and that has yet to run out.
bool isActionSteady(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  return !action.isActive() ||
         (action.hasTakenFlight && !action.isTurning && sim.tick < action.end &&
          sim.pack.behaviors[action.behavior].kind == Behavior::Kind::RunFromPanic);
}

/// True of most agents in most ticks: `conduct` would change nothing.
bool isJustWalking(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (errand.activity != Activity::Walking || !isActionSteady(sim, slot) ||
      sim.tick >= sim.agents.reaction[slot].due || !sim.enabled.destinations[errand.destination] ||
      (sim.network.hasClosures() && !canReach(sim, slot, errand.destination))) {
    return false;
  }
  if (errand.claim == Claim::Intended) {
    return !isNearEnoughToReserve(sim, slot);
  }
  return errand.claim == Claim::Held && sim.agents.target[slot].approach != Approach::Stand &&
         !isArriving(sim, slot);
}

}  // namespace

void conductAgents(Simulation& sim) {
  const Agents& agents = sim.agents;
  forEachAttentiveWho(
      sim, [&](Slot slot) { return !isJustWalking(sim, slot); },
      [&](Slot slot) { conduct(sim, slot); }, agents.errand, agents.action, agents.reaction,
      agents.target, agents.body, agents.membership, agents.progress);
}

}  // namespace throng
