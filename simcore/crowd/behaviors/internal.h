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

// steps.cpp

/// Tells the behaviour and the game that the agent's step has started or ended. One that is not yet
/// playing has not started.
void announceAction(Simulation& sim, AgentIndex agent, EventKind kind);
/// Tells the game of the sequence as a whole, unless it is `noIndex`.
void announceSequence(Simulation& sim, AgentIndex agent, Index sequence, EventKind kind);
/// Makes one behaviour the agent's action. `opening` says which, and what set it off.
void openStep(Simulation& sim, AgentIndex agent, const Action& opening);
/// Undoes all that the agent's present step has set up, and leaves its action as it is.
void closeStep(Simulation& sim, AgentIndex agent);
/// Returns the action for the step that `before.place` has come to.
Action stepOfSequence(const Simulation& sim, const Action& before);
/// Returns false when the agent is in no sequence, or at the end of one.
bool startNextStep(Simulation& sim, AgentIndex agent);

// walks.cpp and rings.cpp do what `BehaviorContext` offers under the same names.

/// Whether the agent is on its own feet, and in no line that it would lose by stepping out.
bool isFreeToWalk(const Simulation& sim, AgentIndex agent);
/// Whether the agent's feet have given up on its mark.
bool isWalkStalled(const Simulation& sim, AgentIndex agent);
Vec2 velocityAway(Simulation& sim, AgentIndex agent, float distance, float speed);
WalkStatus approachFocus(Simulation& sim, AgentIndex agent, float distance, bool runs);
WalkStatus joinRing(Simulation& sim, AgentIndex agent, float radius);
/// Sends the agent back to where it stood before its behaviour. Returns false if it has no need to.
bool setOutForHome(Simulation& sim, AgentIndex agent, const Excursion& excursion);

}  // namespace throng
