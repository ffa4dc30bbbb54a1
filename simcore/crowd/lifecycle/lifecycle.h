#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// Health, death and removal. Each way out of the level frees all that the agent held.

inline const Vitals& vitalsOf(const Simulation& sim, AgentIndex agent) {
  return sim.lifecycle->vitals[agent];
}

/// Gives a new agent this health, or with 0 its archetype's.
void startLife(Simulation& sim, AgentIndex agent, float health);
/// `source` is what the agent turns to, or runs from.
void damageAgent(Simulation& sim, AgentIndex agent, float amount, std::optional<Vec3> source);
/// Takes away an agent, with no death and no body, or takes away a body.
void removeAgent(Simulation& sim, AgentIndex agent, Removal cause);
/// Takes away the bodies that have lain long enough.
void clearBodies(Simulation& sim);

void declareLifecycle(Simulation& sim);
void mendLifecycle(Simulation& sim, RestoreContext& restore);

}  // namespace throng
