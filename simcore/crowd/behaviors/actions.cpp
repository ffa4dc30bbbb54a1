#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/agent_context.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {
namespace {

/// `output` is the one that fires on the script node that asked for the action.
void announceEndOfRequest(Simulation& sim, AgentIndex agent, std::string_view output) {
  announceSequence(sim, agent, actionOf(sim, agent).place.sequence, EventKind::BehaviorEnded);
  if (const Index node = actionOf(sim, agent).node; node != noIndex) {
    sendSignal(sim, node, output, agent);
  }
}

void endAction(Simulation& sim, AgentIndex agent, std::string_view output) {
  closeStep(sim, agent);
  announceEndOfRequest(sim, agent, output);
  changeAction(sim, agent) = {};
}

void resumeSuspended(Simulation& sim, AgentIndex agent) {
  if (sim.behaviors->suspended[agent].isActive()) {
    Action& action = changeAction(sim, agent);
    action = shiftedAction(std::exchange(changeSuspended(sim, agent), {}), sim.tick);
    action.resumedAt = sim.tick;
    announceAction(sim, agent, EventKind::BehaviorStarted);
  }
}

/// Whether an action is taken up again after one of this rank has interrupted it.
bool comesBack(const Simulation& sim, const Action& action, Rank interruption) {
  if (behaviorOf(sim, action).scene() != nullptr || action.excursion.isReturning) {
    return false;
  }
  return action.rank == Rank::Panic ||
         (interruption == Rank::Script && action.rank != Rank::Script) ||
         (interruption == Rank::Reaction && action.rank == Rank::Reached);
}

void makeWayFor(Simulation& sim, AgentIndex agent, Rank rank) {
  const Action& current = actionOf(sim, agent);
  if (rank == Rank::Panic) {
    stopAllActions(sim, agent);
  } else if (current.isActive() && comesBack(sim, current, rank) &&
             !sim.behaviors->suspended[agent].isActive()) {
    closeStep(sim, agent);
    Action& suspended = changeSuspended(sim, agent) = shiftedAction(current, -sim.tick);
    suspended.ringPlace = noIndex;
  } else if (current.isActive()) {
    endAction(sim, agent, "stopped");
  }
}

/// Someone who is running to safety does not calm down on the way.
bool isStillFleeing(const Simulation& sim, AgentIndex agent) {
  return actionOf(sim, agent).rank == Rank::Panic && !isPaused(sim, agent) &&
         goalOf(sim, agent).activity == Activity::Walking &&
         destinationOf(sim, agent).fleeDestination;
}

/// Returns whether the behaviour is done.
bool updateAction(Simulation& sim, AgentIndex agent) {
  AgentContext context(sim, agent);
  const Directive directive = behaviorOf(sim, actionOf(sim, agent)).update(context);
  const bool isSane = std::isfinite(lengthSquared(directive.velocity));
  changeAction(sim, agent).velocity = isSane ? limitLength(directive.velocity, 20) : Vec2(0);
  return directive.isDone;
}

/// Ends the agent's action with whatever steps it has left, and sends it back to what it was doing.
void concludeAction(Simulation& sim, AgentIndex agent) {
  const Action ended = actionOf(sim, agent);
  endAction(sim, agent, "finished");
  if (ended.isOrdered && !ended.isTurning) {
    noteBehaviorDone(sim, agent);
  }
  const bool isAway = ended.excursion.hasLeft && !ended.excursion.isReturning;
  if (isAway && setOutForHome(sim, agent, ended.excursion)) {
    changeAction(sim, agent) = {.behavior = ended.behavior,
                                .rank = ended.rank,
                                .isTurning = true,
                                .holdsStill = true,
                                .end = sim.after(30),
                                .excursion = {true, true, ended.excursion.home}};
  } else {
    resumeSuspended(sim, agent);
  }
}

void advanceAction(Simulation& sim, AgentIndex agent) {
  Action& action = changeAction(sim, agent);
  if (action.focus.isSet && action.rank != Rank::Panic) {
    followFocus(sim, action.focus);
  }
  const bool isTimeUp = sim.tick >= action.end;
  if (action.excursion.isReturning) {
    if (isTimeUp || !hasMark(sim, agent) || isAtMark(sim, agent) || isWalkStalled(sim, agent)) {
      concludeAction(sim, agent);
    }
  } else if (action.rank == Rank::Reaction && isCalledOff(sim, agent, action.raising)) {
    concludeAction(sim, agent);
  } else if (behaviorOf(sim, action).scene() != nullptr) {
    // The scene starts and ends for all of its people at once.
    const SceneRole* part = action.isTurning ? nullptr : roleOf(sim, agent);
    action.velocity = part != nullptr && part->useRootMotion ? rootMotionOf(sim, agent) : Vec2(0);
  } else if (action.isTurning) {
    if (isTimeUp || isFacing(sim, agent, action.focus)) {
      beginPlaying(sim, agent);
    }
  } else if ((isTimeUp && !isStillFleeing(sim, agent)) || sim.tick >= action.place.end ||
             (action.end == never && action.rank != Rank::Panic &&
              hasPassedFor(sim, agent, action.raising)) ||
             updateAction(sim, agent)) {
    finishAction(sim, agent);
  }
}

}  // namespace

void finishAction(Simulation& sim, AgentIndex agent) {
  if (!startNextStep(sim, agent)) {
    concludeAction(sim, agent);
  }
}

Index shownBehaviorOf(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const bool isOnItsWay = action.isTurning && (action.excursion.isReturning ||
                                               behaviorOf(sim, action).scene() != nullptr);
  return isOnItsWay ? noIndex : action.behavior;
}

Action shiftedAction(Action action, Tick by) {
  action.start += by;
  for (Tick* end : {&action.end, &action.place.end}) {
    if (*end != never) {
      *end = static_cast<Tick>(std::min<std::int64_t>(std::int64_t{*end} + by, never));
    }
  }
  return action;
}

bool givesWayTo(const Simulation& sim, AgentIndex agent, Rank rank) {
  const Goal& goal = goalOf(sim, agent);
  const Rank current = actionOf(sim, agent).rank;
  if (goal.activity == Activity::Directed) {
    return false;
  }
  if (rank == Rank::Casual) {
    const RideStage stage = glideOf(sim, agent).stage;
    const bool isBusy =
        isInLine(sim, agent) || (stage != RideStage::None && stage != RideStage::Seated);
    return current == Rank::None && !isBusy && goal.activity != Activity::Queueing &&
           goal.activity != Activity::Turning && goal.activity != Activity::Arrived;
  }
  if (rank == Rank::Reaction) {
    return current != Rank::Script && !isPanicked(sim, agent) && !isLeavingLevel(sim, agent);
  }
  return rank == Rank::Panic || current != Rank::Panic ||
         (goal.isPresent && !destinationOf(sim, agent).skipBehaviorIfPanicked);
}

void startAction(Simulation& sim, AgentIndex agent, const ActionRequest& request) {
  assert(sim.agents.isAlive(agent));
  // Someone whom one behaviour has led off goes back to its first spot after the next.
  Excursion excursion =
      request.rank == Rank::Reaction ? actionOf(sim, agent).excursion : Excursion();
  excursion.isReturning = false;
  makeWayFor(sim, agent, request.rank);
  Action action{.behavior = request.behavior,
                .rank = request.rank,
                .focus = request.focus,
                .outbreak = request.outbreak,
                .node = request.node,
                .raising = request.raising,
                .excursion = excursion,
                .isOrdered = request.isOrdered};
  if (const Behavior& behavior = behaviorOf(sim, action); !behavior.playedSteps().empty()) {
    action.place = {request.behavior, 0, request.rank,
                    behavior.duration > 0 ? sim.after(behavior.duration) : never};
    announceSequence(sim, agent, request.behavior, EventKind::BehaviorStarted);
    action = stepOfSequence(sim, action);
  }
  openStep(sim, agent, action);
}

void stopActions(Simulation& sim, AgentIndex agent,
                 const std::function<bool(const Action&)>& isToStop) {
  if (const Action& suspended = sim.behaviors->suspended[agent];
      suspended.isActive() && isToStop(suspended)) {
    changeSuspended(sim, agent) = {};
  }
  if (actionOf(sim, agent).isActive() && isToStop(actionOf(sim, agent))) {
    endAction(sim, agent, "stopped");
    resumeSuspended(sim, agent);
  }
}

void stopAllActions(Simulation& sim, AgentIndex agent) {
  stopActions(sim, agent, [](const Action& /*action*/) { return true; });
}

void announceForgottenActions(Simulation& sim) {
  for (const auto& [agent, forgotten] : std::exchange(ownBehaviors(sim).forgotten, {})) {
    const Action resumed = std::exchange(changeAction(sim, agent), forgotten);
    if (forgotten.isActive()) {
      announceAction(sim, agent, EventKind::BehaviorEnded);
    }
    announceEndOfRequest(sim, agent, "stopped");
    changeAction(sim, agent) = resumed;
    if (resumed.isActive()) {
      announceAction(sim, agent, EventKind::BehaviorStarted);
    }
  }
}

bool isBehaviorSteady(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const bool isActionSteady =
      !action.isActive() || (action.hasTakenFlight && !action.isTurning &&
                             sim.tick < std::min(action.end, action.place.end) &&
                             !behaviorOf(sim, action).needsUpdates());
  return isActionSteady && sim.tick < reactionOf(sim, agent).due;
}

void advanceBehavior(Simulation& sim, AgentIndex agent) {
  if (actionOf(sim, agent).isActive()) {
    advanceAction(sim, agent);
  }
  react(sim, agent);
}

}  // namespace throng
