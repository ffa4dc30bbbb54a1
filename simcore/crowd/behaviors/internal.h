#pragma once

#include "simcore/crowd/behaviors/behaviors.h"

namespace throng {

struct BehaviorState::Key {};

inline BehaviorState& ownBehaviors(Simulation& sim) {
  return sim.behaviors.edit({});
}
inline Action& changeAction(Simulation& sim, AgentIndex agent) {
  return changePlan(sim.agents, ownBehaviors(sim).actions, agent);
}
inline Action& changeSuspended(Simulation& sim, AgentIndex agent) {
  return changePlan(sim.agents, ownBehaviors(sim).suspended, agent);
}
inline const Behavior& behaviorOf(const Simulation& sim, const Action& action) {
  assert(action.isActive());
  return *sim.pack.behaviors[action.behavior];
}

/// Moves a focus to where its agent or player is now. It reads other agents' rows, so it is not for
/// work on many threads.
void followFocus(const Simulation& sim, Focus& focus);
bool isFacing(const Simulation& sim, AgentIndex agent, const Focus& focus);
inline bool turnsFirst(const Behavior& behavior, const Focus& focus) {
  return behavior.faceActionTargetFirst || (behavior.lookAtPlayer && focus.player != noIndex);
}

/// Returns the seconds for which the agent's action lasts, which may be infinite.
float lengthOfAction(Simulation& sim, AgentIndex agent);
/// Returns an action with its times moved by some ticks.
Action shiftedAction(Action action, Tick by);
/// Acts on the agent's reaction, when that is due.
void react(Simulation& sim, AgentIndex agent);

}  // namespace throng
