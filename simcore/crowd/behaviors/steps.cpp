#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/agent_context.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {

// An action plays one behaviour, or the steps of a sequence. This file starts and ends each of
// those.
namespace {

/// Every action makes both draws, so that an agent's later draws do not depend on the type.
PlaylistVariation drawVariation(Random& random, const Playlist* playlist) {
  const float spread = random.between(-1, 1);
  const float loopTime =
      playlist != nullptr ? playlist->loopTime * (1 + playlist->loopTimeVariation * spread) : -1;
  return {loopTime, random.unit()};
}

}  // namespace

void announceAction(Simulation& sim, AgentIndex agent, EventKind kind) {
  const Action& action = actionOf(sim, agent);
  if (action.isTurning) {
    return;
  }
  sim.report(kind, agent, goalOf(sim, agent).destination, action.behavior);
  AgentContext context(sim, agent);
  const Behavior& behavior = behaviorOf(sim, action);
  if (kind == EventKind::BehaviorStarted) {
    raiseFromBehavior(sim, agent, behavior.raises.index);
    behavior.start(context);
  } else {
    stopFromBehavior(sim, agent, behavior.raises.index);
    behavior.stop(context);
  }
}

void closeStep(Simulation& sim, AgentIndex agent) {
  announceAction(sim, agent, EventKind::BehaviorEnded);
  fadeOutAction(sim, agent);
  leaveScene(sim, agent);
  clearMark(sim, agent);
}

void announceSequence(Simulation& sim, AgentIndex agent, Index sequence, EventKind kind) {
  if (sequence != noIndex) {
    sim.report(kind, agent, goalOf(sim, agent).destination, sequence);
  }
}

void openStep(Simulation& sim, AgentIndex agent, const Action& opening) {
  if (opening.rank == Rank::Panic) {
    endOrderForPanic(sim, agent);
  }
  const Behavior& behavior = behaviorOf(sim, opening);
  Action& action = changeAction(sim, agent) = opening;
  action.variation = drawVariation(sim.randomOf(agent), behavior.playlist());
  if (action.rank == Rank::Panic) {
    changeSuspended(sim, agent) = {};
  }
  if (behavior.lookAtPlayer && !playersOf(sim).empty()) {
    action.focus = focusOnNearestPlayer(sim, agent);
  }
  if (behavior.isViralBehavior || action.rank == Rank::Panic) {
    action.outbreak = action.outbreak != 0 ? action.outbreak : newOutbreak(sim);
    ownBehaviors(sim).caught.add(agent, {static_cast<Index>(action.outbreak)});
  }
  if (behavior.scene() != nullptr) {
    action.isTurning = action.holdsStill = true;
    seekCast(sim, agent);
  } else if (turnsFirst(behavior, action.focus) && !isFacing(sim, agent, action.focus)) {
    action.isTurning = action.holdsStill = true;
    action.end = sim.after(sim.archetypeOf(agent).maxTargetAcquireTime);
  } else {
    beginPlaying(sim, agent);
  }
}

Action stepOfSequence(const Simulation& sim, const Action& before) {
  const Index step = sim.pack.behaviors[before.place.sequence]->playedSteps()[before.place.step];
  const Rank rank = sim.pack.behaviors[step]->isPanic() ? Rank::Panic : before.place.rank;
  return {.behavior = step,
          .rank = rank,
          .hasTakenFlight = rank == Rank::Panic && before.hasTakenFlight,
          .focus = before.focus,
          .outbreak = before.outbreak,
          .raising = before.raising,
          .place = before.place,
          .excursion = rank == Rank::Panic ? Excursion() : before.excursion,
          .isOrdered = before.isOrdered};
}

bool startNextStep(Simulation& sim, AgentIndex agent) {
  Action action = actionOf(sim, agent);
  SequencePlace& place = action.place;
  if (place.sequence == noIndex || sim.tick >= place.end ||
      ++place.step >= std::ssize(sim.pack.behaviors[place.sequence]->playedSteps())) {
    return false;
  }
  closeStep(sim, agent);
  const Action next = stepOfSequence(sim, action);
  openStep(sim, agent, next);
  return true;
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

float lengthOfAction(Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const Behavior& behavior = behaviorOf(sim, action);
  const float spread = behavior.durationSpread() * (2 * action.variation.loopPhase - 1);
  return behavior.duration > 0 ? behavior.duration * (1 + spread)
                               : behavior.naturalLength(AgentContext(sim, agent));
}

}  // namespace throng
