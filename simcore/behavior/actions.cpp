#include "simcore/behavior/actions.h"

#include <limits>

#include "simcore/behavior/clips.h"
#include "simcore/behavior/focus.h"

namespace throng {
namespace {

using Kind = Behavior::Kind;
using Stage = BehaviorCall::Stage;

const BehaviorHandler* handlerOf(const Simulation& sim, const Behavior& behavior) {
  const auto found =
      behavior.kind == Kind::Custom ? sim.handlers.find(behavior.className) : sim.handlers.end();
  return found != sim.handlers.end() && found->second ? &found->second : nullptr;
}

Directive callGame(const Simulation& sim, Slot slot, Stage stage) {
  const Action& action = sim.agents.action[slot];
  const Behavior& behavior = sim.pack.behaviors[action.behavior];
  const BehaviorHandler* handler = handlerOf(sim, behavior);
  if (handler == nullptr) {
    return {};
  }
  return (*handler)({stage, &behavior, sim.agents.handleOf(slot), sim.feetOf(slot),
                     yawOfDirection(sim.agents.stance[slot].facing),
                     static_cast<float>(sim.tick - action.start) * sim.tickSeconds});
}

float lengthOf(const Simulation& sim, Slot slot, const Behavior& behavior, const Take& take) {
  constexpr float standInWait = 3;
  if (behavior.duration > 0) {
    return behavior.duration;
  }
  if (behavior.kind == Kind::PlayAnimation) {
    return playlistLength(*sim.repertoireOf(slot).rig, behavior, take);
  }
  const bool isStandIn = behavior.kind == Kind::Custom && handlerOf(sim, behavior) == nullptr;
  return isStandIn ? standInWait : std::numeric_limits<float>::infinity();
}

/// A behaviour has started only once its agent has finished turning.
void announce(Simulation& sim, Slot slot, EventKind kind) {
  const Action& action = sim.agents.action[slot];
  if (!action.isTurning) {
    sim.report(kind, slot, sim.agents.errand[slot].destination, action.behavior);
    callGame(sim, slot, kind == EventKind::BehaviorStarted ? Stage::Started : Stage::Ended);
  }
}

void beginPlaying(Simulation& sim, Slot slot) {
  Action& action = sim.agents.action[slot];
  const Behavior& behavior = sim.pack.behaviors[action.behavior];
  action.isTurning = false;
  action.holdsStill = behavior.idleBehavior;
  action.start = sim.tick;
  action.end = sim.after(lengthOf(sim, slot, behavior, action.take));
  announce(sim, slot, EventKind::BehaviorStarted);
  if (action.node != noIndex) {
    sim.signal(action.node, "started", slot);
  }
}

void close(Simulation& sim, Slot slot, std::string_view output) {
  Action& action = sim.agents.action[slot];
  announce(sim, slot, EventKind::BehaviorEnded);
  if (action.node != noIndex) {
    sim.signal(action.node, output, slot);
  }
  fadeOutAction(sim, slot);
  action = {};
}

Action shifted(Action action, Tick by) {
  action.start += by;
  if (action.end != never) {
    action.end = static_cast<Tick>(std::min<std::int64_t>(std::int64_t{action.end} + by, never));
  }
  return action;
}

void resume(Simulation& sim, Slot slot) {
  if (sim.agents.suspended[slot].isActive()) {
    sim.agents.action[slot] = shifted(std::exchange(sim.agents.suspended[slot], {}), sim.tick);
    sim.agents.action[slot].resumedAt = sim.tick;
    announce(sim, slot, EventKind::BehaviorStarted);
  }
}

void makeWayFor(Simulation& sim, Slot slot, Rank rank) {
  const Action& current = sim.agents.action[slot];
  const bool comesBack =
      current.rank == Rank::Panic || (rank == Rank::Script && current.rank != Rank::Script);
  if (rank == Rank::Panic) {
    stopAllActions(sim, slot);
  } else if (current.isActive() && comesBack && !sim.agents.suspended[slot].isActive()) {
    announce(sim, slot, EventKind::BehaviorEnded);
    fadeOutAction(sim, slot);
    sim.agents.suspended[slot] = shifted(current, -sim.tick);
  } else if (current.isActive()) {
    close(sim, slot, "stopped");
  }
}

bool hasCaughtUp(const Simulation& sim, Slot slot) {
  return sim.pack.behaviors[sim.agents.action[slot].behavior].kind == Kind::WaitForGroup &&
         sim.agents.membership[slot].lead < sim.archetypeOf(slot).desiredGroupRadius / 2;
}

/// Someone who is running to safety does not calm down on the way.
bool isStillFleeing(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  return sim.agents.action[slot].rank == Rank::Panic && !isPaused(sim, slot) &&
         errand.activity == Activity::Walking &&
         sim.pack.destinations[errand.destination].fleeDestination;
}

bool obeyGame(Simulation& sim, Slot slot) {
  const Directive directive = callGame(sim, slot, Stage::Running);
  const bool isSane = std::isfinite(lengthSquared(directive.velocity));
  sim.agents.action[slot].velocity = isSane ? limitLength(directive.velocity, 20) : Vec2(0);
  return directive.isDone;
}

}  // namespace

bool givesWayTo(const Simulation& sim, Slot slot, Rank rank) {
  const Errand& errand = sim.agents.errand[slot];
  const Rank current = sim.agents.action[slot].rank;
  if (rank == Rank::Casual) {
    const Ride& ride = sim.agents.rideOf(slot);
    const bool isBusy = ride.isInLine() || (ride.isUnderWay() && ride.stage != RideStage::Seated);
    return current == Rank::None && !isBusy && errand.activity != Activity::Queueing &&
           errand.activity != Activity::Turning && errand.activity != Activity::Arrived;
  }
  return rank == Rank::Panic || current != Rank::Panic ||
         (errand.isPresent && !sim.pack.destinations[errand.destination].skipBehaviorIfPanicked);
}

void startAction(Simulation& sim, Slot slot, const Cue& cue) {
  sim.agents.interrupt(slot);
  makeWayFor(sim, slot, cue.rank);
  const Behavior& behavior = sim.pack.behaviors[cue.behavior];
  Random& random = sim.agents.random[slot];
  Action& action = sim.agents.action[slot] = {
      .behavior = cue.behavior,
      .rank = cue.rank,
      .take = {behavior.loopTime * (1 + behavior.loopTimeVariation * random.between(-1, 1)),
               random.unit()},
      .focus = behavior.lookAtPlayer && !sim.players.empty() ? focusOnNearestPlayer(sim, slot)
                                                             : cue.focus,
      .outbreak = cue.outbreak,
      .node = cue.node};
  if (cue.outbreak == 0 && (behavior.isViralBehavior || cue.rank == Rank::Panic)) {
    action.outbreak = ++sim.outbreaks;
    sim.agents.memories.add(slot, {Memory::Kind::Outbreak, action.outbreak});
  }
  if (turnsFirst(behavior, action.focus) && !isFacing(sim, slot, action.focus)) {
    action.isTurning = true;
    action.holdsStill = true;
    action.end = sim.after(sim.archetypeOf(slot).maxTargetAcquireTime);
  } else {
    beginPlaying(sim, slot);
  }
}

void advanceAction(Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (!action.isActive()) {
    return;
  }
  const bool isTimeUp = sim.tick >= action.end;
  if (action.isTurning) {
    if (isTimeUp || isFacing(sim, slot, action.focus)) {
      beginPlaying(sim, slot);
    }
  } else if ((isTimeUp && !isStillFleeing(sim, slot)) || hasCaughtUp(sim, slot) ||
             obeyGame(sim, slot)) {
    close(sim, slot, "finished");
    resume(sim, slot);
  } else if (sim.pack.behaviors[action.behavior].useRootMotion) {
    sim.agents.action[slot].velocity = rootMotionOf(sim, slot);
  }
}

void stopActions(Simulation& sim, Slot slot, const std::function<bool(const Action&)>& isToStop) {
  if (isToStop(sim.agents.suspended[slot])) {
    sim.agents.suspended[slot] = {};
  }
  if (sim.agents.action[slot].isActive() && isToStop(sim.agents.action[slot])) {
    close(sim, slot, "stopped");
    resume(sim, slot);
  }
}

void stopAllActions(Simulation& sim, Slot slot) {
  stopActions(sim, slot, [](const Action& /*action*/) { return true; });
}

}  // namespace throng
