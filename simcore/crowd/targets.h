#pragma once

#include "simcore/state/simulation.h"

// Telling an agent's feet where to go, and asking whether they are there.

namespace throng {

/// The ground at the end of a straight walk. Invalid when a wall is in the way.
NavPoint walkFrom(const Simulation& sim, const NavPoint& start, Vec2 offset);

void setTarget(Simulation& sim, Slot slot, const Target& target);

/// Picks the agent a spot of its own at its destination.
void headForDestination(Simulation& sim, Slot slot);

void headForQueuePlace(Simulation& sim, Slot slot, const QueuePlace& place);

/// Whether someone who lingered there would keep others from it.
inline bool isScarce(const Destination& destination) {
  return destination.capacity > 0 || destination.mustReachExactly;
}

/// Moves off a destination, so that the next person can use it.
void stepAside(Simulation& sim, Slot slot, Index destination);
void stepOutOfGate(Simulation& sim, Slot slot);
/// For someone in a panic who has no destination to run to.
void runClearOf(Simulation& sim, Slot slot, Vec3 danger);

bool isNearEnoughToReserve(const Simulation& sim, Slot slot);

/// Whether the agent's spot is within `distance`, with no wall or floor between.
bool isNearTarget(const Simulation& sim, Slot slot, float distance);

/// Whether others have kept the agent from moving for a second.
bool isHeldUp(const Simulation& sim, Slot slot);

}  // namespace throng
