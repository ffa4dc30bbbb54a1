#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// An agent's time at a destination.

/// Whether `arriveIfThere` has anything to do.
bool isArriving(const Simulation& sim, Slot slot);

/// Starts the visit of an agent who holds a place, once it has come there.
void arriveIfThere(Simulation& sim, Slot slot);
/// The same, wherever it is.
void arrive(Simulation& sim, Slot slot);

/// Takes it through turning, the script, its behaviour or dwell time, and leaving.
void advanceVisit(Simulation& sim, Slot slot);

/// Metres that someone alone can walk toward its destination without arriving.
float roomBeforeArrival(const Simulation& sim, Slot slot);

}  // namespace throng
