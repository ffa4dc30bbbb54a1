#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/agent_context.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"

namespace throng {
namespace {

/// Tells the behaviour and the game that the agent's action has started or ended. An action that is
/// still turning has not started.
void announceAction(Simulation& sim, AgentIndex agent, EventKind kind) {
  const Action& action = actionOf(sim, agent);
  if (action.isTurning) {
    return;
  }
  sim.report(kind, agent, goalOf(sim, agent).destination, action.behavior);
  AgentContext context(sim, agent);
  if (kind == EventKind::BehaviorStarted) {
    behaviorOf(sim, action).start(context);
  } else {
    behaviorOf(sim, action).stop(context);
  }
}

void beginPlaying(Simulation& sim, AgentIndex agent) {
  Action& action = changeAction(sim, agent);
  action.isTurning = false;
  action.holdsStill = behaviorOf(sim, action).idleBehavior;
  action.start = sim.tick;
  action.end = sim.after(lengthOfAction(sim, agent));
  announceAction(sim, agent, EventKind::BehaviorStarted);
  if (action.node != noIndex) {
    sendSignal(sim, action.node, "started", agent);
  }
}

/// `output` is the one that fires on the script node that asked for the action.
void endAction(Simulation& sim, AgentIndex agent, std::string_view output) {
  announceAction(sim, agent, EventKind::BehaviorEnded);
  if (const Index node = actionOf(sim, agent).node; node != noIndex) {
    sendSignal(sim, node, output, agent);
  }
  fadeOutAction(sim, agent);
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

void makeWayFor(Simulation& sim, AgentIndex agent, Rank rank) {
  const Action& current = actionOf(sim, agent);
  const bool comesBack =
      current.rank == Rank::Panic || (rank == Rank::Script && current.rank != Rank::Script);
  if (rank == Rank::Panic) {
    stopAllActions(sim, agent);
  } else if (current.isActive() && comesBack && !sim.behaviors->suspended[agent].isActive()) {
    announceAction(sim, agent, EventKind::BehaviorEnded);
    fadeOutAction(sim, agent);
    changeSuspended(sim, agent) = shiftedAction(current, -sim.tick);
  } else if (current.isActive()) {
    endAction(sim, agent, "stopped");
  }
}

/// Every action makes both draws, so that an agent's later draws do not depend on the type.
PlaylistVariation drawVariation(Random& random, const Playlist* playlist) {
  const float spread = random.between(-1, 1);
  const float loopTime =
      playlist != nullptr ? playlist->loopTime * (1 + playlist->loopTimeVariation * spread) : -1;
  return {loopTime, random.unit()};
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

void advanceAction(Simulation& sim, AgentIndex agent) {
  Action& action = changeAction(sim, agent);
  if (action.focus.isSet && action.rank != Rank::Panic) {
    followFocus(sim, action.focus);
  }
  const bool isTimeUp = sim.tick >= action.end;
  if (action.isTurning) {
    if (isTimeUp || isFacing(sim, agent, action.focus)) {
      beginPlaying(sim, agent);
    }
  } else if ((isTimeUp && !isStillFleeing(sim, agent)) || updateAction(sim, agent)) {
    endAction(sim, agent, "finished");
    resumeSuspended(sim, agent);
  }
}

}  // namespace

float lengthOfAction(Simulation& sim, AgentIndex agent) {
  const Behavior& behavior = behaviorOf(sim, actionOf(sim, agent));
  return behavior.duration > 0 ? behavior.duration
                               : behavior.naturalLength(AgentContext(sim, agent));
}

Action shiftedAction(Action action, Tick by) {
  action.start += by;
  if (action.end != never) {
    action.end = static_cast<Tick>(std::min<std::int64_t>(std::int64_t{action.end} + by, never));
  }
  return action;
}

bool givesWayTo(const Simulation& sim, AgentIndex agent, Rank rank) {
  const Goal& goal = goalOf(sim, agent);
  const Rank current = actionOf(sim, agent).rank;
  if (rank == Rank::Casual) {
    const RideStage stage = glideOf(sim, agent).stage;
    const bool isBusy =
        isInLine(sim, agent) || (stage != RideStage::None && stage != RideStage::Seated);
    return current == Rank::None && !isBusy && goal.activity != Activity::Queueing &&
           goal.activity != Activity::Turning && goal.activity != Activity::Arrived;
  }
  return rank == Rank::Panic || current != Rank::Panic ||
         (goal.isPresent && !destinationOf(sim, agent).skipBehaviorIfPanicked);
}

void startAction(Simulation& sim, AgentIndex agent, const ActionRequest& request) {
  assert(sim.agents.isAlive(agent));
  makeWayFor(sim, agent, request.rank);
  const Behavior& behavior = *sim.pack.behaviors[request.behavior];
  const bool looksAtPlayer = behavior.lookAtPlayer && !playersOf(sim).empty();
  Action& action = changeAction(sim, agent) = {
      .behavior = request.behavior,
      .rank = request.rank,
      .variation = drawVariation(sim.randomOf(agent), behavior.playlist()),
      .focus = looksAtPlayer ? focusOnNearestPlayer(sim, agent) : request.focus,
      .outbreak = request.outbreak,
      .node = request.node};
  if (request.outbreak == 0 && (behavior.isViralBehavior || request.rank == Rank::Panic)) {
    action.outbreak = ++ownBehaviors(sim).outbreakCount;
    ownBehaviors(sim).caught.add(agent, {static_cast<Index>(action.outbreak)});
  }
  if (turnsFirst(behavior, action.focus) && !isFacing(sim, agent, action.focus)) {
    action.isTurning = true;
    action.holdsStill = true;
    action.end = sim.after(sim.archetypeOf(agent).maxTargetAcquireTime);
  } else {
    beginPlaying(sim, agent);
  }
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

bool isBehaviorSteady(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const bool isActionSteady =
      !action.isActive() || (action.hasTakenFlight && !action.isTurning && sim.tick < action.end &&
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
