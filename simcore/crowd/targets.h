#pragma once

#include "simcore/crowd/simulation.h"

// Telling an agent's feet where to go, and asking whether they are there.

namespace throng {

void setTarget(Simulation& sim, Slot slot, const Target& target);

/// Picks the agent a spot of its own at its destination.
void headForDestination(Simulation& sim, Slot slot);

void headForQueuePlace(Simulation& sim, Slot slot, const QueuePlace& place);

/// Moves off a destination, so that the next person can use it.
void stepAside(Simulation& sim, Slot slot, Index destination);

/// Whether the agent's spot is within `distance`, with no wall or floor between.
bool isNearTarget(const Simulation& sim, Slot slot, float distance);

/// Whether others have kept the agent from moving for a second.
bool isHeldUp(const Simulation& sim, Slot slot);

}  // namespace throng
