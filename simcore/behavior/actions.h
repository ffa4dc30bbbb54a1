#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// The one behaviour that an agent is playing, from its start to its end.

/// What a behaviour is started with.
struct Cue {
  Index behavior = noIndex;
  Rank rank = Rank::Casual;
  Focus focus;
  std::uint32_t outbreak = 0;  ///< 0 starts a new one, where the behaviour needs one.
  Index node = noIndex;
};

/// Whether what the agent is doing now would give way to a behaviour of this rank.
bool givesWayTo(const Simulation& sim, Slot slot, Rank rank);

/// Ends or suspends whatever the agent was playing.
void startAction(Simulation& sim, Slot slot, const Cue& cue);
void advanceAction(Simulation& sim, Slot slot);

/// Cuts short the agent's behaviours, playing or suspended, for which `isToStop` holds.
void stopActions(Simulation& sim, Slot slot, const std::function<bool(const Action&)>& isToStop);
void stopAllActions(Simulation& sim, Slot slot);

/// Whether its behaviour keeps the agent from its errand.
inline bool isPaused(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  return action.holdsStill || action.velocity != Vec2(0);
}

}  // namespace throng
