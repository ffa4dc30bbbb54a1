#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/script/script.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

void seekRoom(Simulation& sim, AgentIndex agent) {
  if (!isNearEnoughToReserve(sim, agent, goalOf(sim, agent).destination) || reserve(sim, agent)) {
    return;
  }
  const Party party = partyOf(sim, agent);
  changeGoal(sim, agent).waitingSince = std::min(goalOf(sim, agent).waitingSince, sim.tick);
  const auto hasNoRoom = [&](AgentIndex mate) {
    return goalOf(sim, mate).claim == Claim::Intended;
  };
  if (std::ranges::all_of(party, hasNoRoom)) {
    for (const AgentIndex member : party) {
      dropGoal(sim, member);
      changeGoal(sim, member).waitingSince = std::min(goalOf(sim, member).waitingSince, sim.tick);
    }
    chooseWhenGathered(sim, agent);
    return;
  }
  // Its group goes through one by one, so it hangs back until there is room.
  awaitRoomBehindMates(sim, agent);
  if (isNearTarget(sim, agent, destinationOf(sim, agent).radius + 3)) {
    setApproach(sim, agent, Approach::Stand);
  }
}

void advanceWalk(Simulation& sim, AgentIndex agent) {
  const Claim claim = goalOf(sim, agent).claim;
  if (claim == Claim::Intended) {
    seekRoom(sim, agent);
  } else if (claim == Claim::Promised) {
    approachQueue(sim, agent);
  } else if (targetOf(sim, agent).approach == Approach::Stand) {
    headForDestination(sim, agent);
  } else {
    arriveIfThere(sim, agent);
  }
}

/// Moves someone who stands about with no claim out of a closed gate, or off a place in demand.
void keepOutOfTheWay(Simulation& sim, AgentIndex agent) {
  const Index stop = goalOf(sim, agent).lastStop;
  if (sim.graphOf(agent).polygons[bodyOf(sim, agent).point.polygon].isClosed) {
    stepOutOfGate(sim, agent);
  } else if (stop != noIndex && occupancyOf(sim, stop).claims > 0 &&
             isScarce(sim.pack.destinations[stop]) &&
             glm::distance(positionOf(sim, agent), centreOf(sim, stop)) <
                 sim.pack.destinations[stop].radius + 0.5F) {
    stepAside(sim, agent, stop);
  }
}

void linger(Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (isHeldUp(sim, agent)) {
    setTarget(sim, agent, {});
  }
  if (goal.claim == Claim::None && !isCarried(sim, agent) &&
      targetOf(sim, agent).approach == Approach::Stand && sim.isTurnOf(agent, sim.ticksIn(1))) {
    keepOutOfTheWay(sim, agent);
  }
  if (goal.activity == Activity::Gathering ||
      (goal.activity == Activity::Waiting && sim.tick >= goal.due && !waitsForRoom(sim, agent))) {
    chooseWhenGathered(sim, agent);
  }
}

}  // namespace

bool isLeavingLevel(const Simulation& sim, AgentIndex agent) {
  return goalOf(sim, agent).isPresent && destinationOf(sim, agent).killWhenReached &&
         !hasDuty(sim, agent);
}

bool isGoalSteady(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.activity != Activity::Walking || hasDuty(sim, agent) || isStalled(sim, agent) ||
      !switchesOf(sim).destinations[goal.destination] ||
      hasBeenUnstaffedFor(sim, goal.destination, patienceWithStaff) ||
      (sim.waysOf(agent).hasClosures() && !canReach(sim, agent, goal.destination))) {
    return false;
  }
  if (goal.claim == Claim::Intended) {
    return !isNearEnoughToReserve(sim, agent, goal.destination);
  }
  return goal.claim == Claim::Held && targetOf(sim, agent).approach != Approach::Stand &&
         !isArriving(sim, agent);
}

void giveUpIfClosed(Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.claim == Claim::None) {
    return;
  }
  const auto canGetThere = [&](AgentIndex one) { return canReach(sim, one, goal.destination); };
  if (!switchesOf(sim).destinations[goal.destination] ||
      hasBeenUnstaffedFor(sim, goal.destination, patienceWithStaff)) {
    moveOn(sim, agent);
  } else if (sim.waysOf(agent).hasClosures() && !goal.isPresent && !canGetThere(agent)) {
    if (std::ranges::any_of(partyOf(sim, agent), canGetThere)) {
      strayFromGroup(sim, agent);
    }
    moveOn(sim, agent);
  }
}

void advanceGoal(Simulation& sim, AgentIndex agent) {
  switch (goalOf(sim, agent).activity) {
    case Activity::Walking:
      advanceWalk(sim, agent);
      break;
    case Activity::Queueing:
      leaveQueueIfImpatient(sim, agent);
      break;
    case Activity::Turning:
    case Activity::Arrived:
    case Activity::Using:
      advanceVisit(sim, agent);
      break;
    case Activity::Waiting:
    case Activity::Gathering:
    case Activity::Staying:
      linger(sim, agent);
      break;
    case Activity::OnRoute:
    case Activity::AtPost:
    case Activity::Directed:
      break;
  }
}

}  // namespace throng
