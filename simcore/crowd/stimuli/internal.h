#pragma once

#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {

struct StimuliState::Key {};

inline StimuliState& ownStimuli(Simulation& sim) {
  return sim.stimuli.edit({});
}
inline const Stimulus& stimulusOf(const Simulation& sim, const Raising& raising) {
  return sim.pack.stimuli[raising.stimulus];
}
/// Whether so many seconds have passed since the raising ended.
inline bool hasBeenOverFor(const Simulation& sim, const Raising& raising, float seconds) {
  return raising.until != never && sim.tick - raising.until >= sim.ticksIn(seconds);
}

/// Moves the raisings with their sources, and drops those that no longer matter.
void followSources(Simulation& sim);

}  // namespace throng
