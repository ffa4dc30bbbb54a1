#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

bool skipsVisit(const Simulation& sim, AgentIndex agent) {
  return isPanicked(sim, agent) && destinationOf(sim, agent).skipBehaviorIfPanicked;
}

bool waitsForStaff(const Simulation& sim, AgentIndex agent) {
  return hasBeenUnstaffedFor(sim, goalOf(sim, agent).destination, 0) && !skipsVisit(sim, agent);
}

/// A group that sits down together gets up together.
bool isMateBusy(const Simulation& sim, AgentIndex agent) {
  return std::ranges::any_of(partyOf(sim, agent), [&](AgentIndex mate) {
    const Goal& goal = goalOf(sim, mate);
    return hasSeat(sim, mate) && goal.activity != Activity::Staying &&
           (goal.activity != Activity::Using || sim.tick < goal.due || isPaused(sim, mate));
  });
}

void leaveIfDone(Simulation& sim, AgentIndex agent) {
  const bool isInPanic = isPanicked(sim, agent);
  const bool isSheltering = isInPanic && destinationOf(sim, agent).fleeDestination;
  if (sim.tick < goalOf(sim, agent).due || isPaused(sim, agent) || isSheltering) {
    setApproach(sim, agent, Approach::Stand);
  } else if (!isInPanic && goalOf(sim, agent).sending.destination == noIndex &&
             wandersIn(sim, agent) && hasStopsLeft(sim, agent)) {
    strollOn(sim, agent);
  } else if ((optionsOf(sim, agent).empty() && !isInPanic && !hasDuty(sim, agent)) ||
             isWalledIn(sim, agent)) {
    setApproach(sim, agent, Approach::Stand);
    changeGoal(sim, agent).activity = Activity::Staying;
  } else if (isCarried(sim, agent)) {
    if (isInPanic || !isMateBusy(sim, agent)) {
      standUp(sim, agent);
    }
  } else {
    moveOn(sim, agent);
  }
}

void useDestination(Simulation& sim, AgentIndex agent) {
  const Destination& destination = destinationOf(sim, agent);
  if (waitsForStaff(sim, agent)) {
    changeGoal(sim, agent).activity = Activity::Arrived;
    setApproach(sim, agent, Approach::Stand);
    return;
  }
  if (isLeavingLevel(sim, agent)) {
    removeAgent(sim, agent, Removal::Reached);
    return;
  }
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Using;
  goal.due = sim.tick;
  const Focus centre = focusOnPoint(centreOf(sim, goal.destination));
  if (!skipsVisit(sim, agent) && !drawBehavior(sim, agent, destination.reachedBehaviors,
                                               {.trigger = Trigger::Reached, .focus = centre})) {
    const Interval& dwell = destination.dwellTime;
    // A visit takes as long when no player is near enough to be shown its behaviour.
    const bool isUnwatched =
        !destination.reachedBehaviors.empty() &&
        std::ranges::count(sim.candidates, Refusal::FarFromPlayers, &Candidate::refusal) > 0;
    goal.due = sim.after(isUnwatched ? meanStayAt(sim.pack, sim.rigOf(agent), destination)
                                     : sim.randomOf(agent).between(dwell.low, dwell.high));
    if (wandersIn(sim, agent)) {
      goal.due = std::max(goal.due, sim.after(drawLingering(sim, agent)));
    }
  }
  leaveIfDone(sim, agent);
}

/// The script runs at the start of the next tick, and may use the agent before the destination
/// does.
void tellScript(Simulation& sim, AgentIndex agent) {
  const std::vector<Index>& listeners = sim.layout.onReached[goalOf(sim, agent).destination];
  if (listeners.empty() || skipsVisit(sim, agent)) {
    useDestination(sim, agent);
    return;
  }
  changeGoal(sim, agent).activity = Activity::Arrived;
  for (const Index node : listeners) {
    sendSignal(sim, node, "fired", agent);
  }
}

bool isInPosition(const Simulation& sim, AgentIndex agent) {
  constexpr float cosineOfOneDegree = 0.99985F;
  if (hasSeat(sim, agent)) {
    return glideOf(sim, agent).stage == RideStage::Seated;
  }
  return sim.tick >= goalOf(sim, agent).due ||
         glm::dot(stanceOf(sim, agent).facing, targetOf(sim, agent).facing) > cosineOfOneDegree;
}

}  // namespace

void arrive(Simulation& sim, AgentIndex agent) {
  Goal& goal = changeGoal(sim, agent);
  // The later stops in an area belong to the same visit.
  if (goal.isPresent) {
    useDestination(sim, agent);
    return;
  }
  if (wandersIn(sim, agent)) {
    drawStops(sim, agent);
  }
  // Running back to the last stop takes an agent no further through the network.
  if (goal.destination != goal.lastStop || panicOf(sim, partyOf(sim, agent)) == nullptr) {
    goal.stopBefore = std::exchange(goal.lastStop, goal.destination);
    goal.hasArrivedAnywhere = true;
  }
  goal.isPresent = true;
  if (panicOf(sim, partyOf(sim, agent)) == nullptr && goal.destination == goal.home) {
    goal.home = noIndex;
  }
  if (goal.destination == goal.sending.destination) {
    goal.sending = {};
  }
  sim.report(EventKind::Reached, agent, goal.destination);

  if ((targetOf(sim, agent).approach != Approach::StopExactly && !hasSeat(sim, agent)) ||
      destinationOf(sim, agent).killWhenReached || skipsVisit(sim, agent)) {
    tellScript(sim, agent);
    return;
  }
  setApproach(sim, agent, Approach::Stand);
  goal.activity = Activity::Turning;
  goal.due = sim.after(sim.archetypeOf(agent).maxTargetAcquireTime);
  if (hasSeat(sim, agent) && !isCarried(sim, agent)) {
    sitDown(sim, agent);
  }
}

void advanceVisit(Simulation& sim, AgentIndex agent) {
  const Activity activity = goalOf(sim, agent).activity;
  if (activity == Activity::Arrived) {
    useDestination(sim, agent);
  } else if (activity == Activity::Using) {
    // Time without service does not count.
    if (const Tick due = goalOf(sim, agent).due;
        sim.tick < due && due != never && waitsForStaff(sim, agent)) {
      ++changeGoal(sim, agent).due;
    }
    leaveIfDone(sim, agent);
  } else if (isInPosition(sim, agent)) {
    tellScript(sim, agent);
  }
}

}  // namespace throng
