#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// Who has a share in which destination. Only these functions change the counts.

/// The panic of the first member who has one, or null.
const Action* panicOf(const Simulation& sim, const Party& party);

/// Whether the party would find the room that it needs there.
bool hasRoom(const Simulation& sim, const Party& party, Index destination);
/// Whether a place inside is free now.
bool hasFreePlace(const Simulation& sim, Index destination);

/// Makes it the agent's destination, with no room kept yet.
void intend(Simulation& sim, Slot slot, Index destination);
/// Takes room for an agent who intends to go somewhere, and for its group unless they go one by
/// one. Where there is a queue, who goes first is settled only on arrival. False when it is full.
bool reserve(Simulation& sim, Slot slot);
void joinQueue(Simulation& sim, Slot slot);
/// Gives one of the places inside to an agent who was promised room, or is in the queue.
void admit(Simulation& sim, Slot slot);
/// Gives up whatever claim the agent has.
void release(Simulation& sim, Slot slot);

}  // namespace throng
