#pragma once

#include <optional>

#include "simcore/state/simulation.h"

namespace throng {

// What an agent turns to for a behaviour.

inline Focus focusOnPoint(Vec3 point) {
  return {true, point};
}

inline Focus focusOnAgent(const Simulation& sim, Slot slot) {
  return {true, sim.agents.position(slot), sim.agents.handleOf(slot)};
}

/// Not set when there is no player.
Focus focusOnNearestPlayer(const Simulation& sim, Slot slot);
/// One of the pack's places. A player is followed as it moves.
Focus focusOnPlace(const Simulation& sim, Index place);

/// Follows an agent or a player. It reads other agents' rows, so it is not for parallel phases.
void followFocus(const Simulation& sim, Focus& focus);

/// Nothing when the focus is not set, or is underfoot.
std::optional<Vec2> directionTo(const Simulation& sim, Slot slot, const Focus& focus);
bool isFacing(const Simulation& sim, Slot slot, const Focus& focus);

inline bool turnsFirst(const Behavior& behavior, const Focus& focus) {
  return behavior.faceActionTargetFirst || (behavior.lookAtPlayer && focus.player != noIndex);
}

}  // namespace throng
