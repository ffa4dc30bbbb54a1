#pragma once

#include "simcore/crowd/simulation.h"

// Who has a share in which destination. Only these functions change the counts.

namespace throng {

/// Whether one more agent would find a place, inside or in the queue.
bool hasRoom(const Simulation& sim, Index destination);

/// Whether a place inside is free now.
bool hasFreePlace(const Simulation& sim, Index destination);

/// Reserves room. Where there is a queue, who goes first is settled only on arrival.
void claim(Simulation& sim, Slot slot, Index destination);

void joinQueue(Simulation& sim, Slot slot);

/// Gives one of the places inside to an agent who was promised room, or is in the queue.
void admit(Simulation& sim, Slot slot);

/// Gives up whatever claim the agent has.
void release(Simulation& sim, Slot slot);

}  // namespace throng
