#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// A stimulus is raised, those near it notice, and each draws a behaviour from the band it is in.

inline std::span<const Raising> raisingsOf(const Simulation& sim) {
  return sim.stimuli->raisings;
}
/// Returns null for 0, and for one that has been forgotten.
const Raising* findRaising(const Simulation& sim, std::uint32_t number);
/// Whether it goes on, or has ended within so many seconds.
bool isLasting(const Simulation& sim, std::uint32_t number, float grace = 0);
/// Whether the agent has seen by now that it is over, or has moved off. False for 0.
bool hasPassedFor(const Simulation& sim, AgentIndex agent, std::uint32_t number);
/// Whether the agent has seen by now that it was stopped before its time. False for 0.
bool isCalledOff(const Simulation& sim, AgentIndex agent, std::uint32_t number);

/// Whether the agent still keeps away from the place of a raising.
bool keepsAwayFrom(const Simulation& sim, AgentIndex agent, const Raising& raising);
/// Returns the raising that keeps the agent from a point, or null.
const Raising* frightAt(const Simulation& sim, AgentIndex agent, Vec3 point);
/// Whether a point is too frightening for anyone to appear at. Such ground frees up patch by patch.
bool isTooFrighteningToSpawn(const Simulation& sim, Vec3 point);

/// Raising one again at the same source prolongs it.
void raiseStimulus(Simulation& sim, Index stimulus, const Focus& source, Index node = noIndex);
void stopStimuli(Simulation& sim, const std::function<bool(const Raising&)>& isToStop);
// For a behaviour's `raises`, which may be `noIndex`.
void raiseFromBehavior(Simulation& sim, AgentIndex agent, Index stimulus);
void stopFromBehavior(Simulation& sim, AgentIndex agent, Index stimulus);

/// Moves each raising with its source, and alerts those near it. The grid must be up to date.
void spreadStimuli(Simulation& sim);

void declareStimuli(Simulation& sim);
void mendStimuli(Simulation& sim, RestoreContext& restore);

}  // namespace throng
