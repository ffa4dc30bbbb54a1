#pragma once

#include "simcore/state/simulation.h"

// An agent's time in a seat.

namespace throng {

/// Whether whoever had the agent's seat before has left it.
bool isSeatClear(const Simulation& sim, Slot slot);

/// For someone near the approach to its own seat.
void sitDown(Simulation& sim, Slot slot);
/// With no walk and no clip, for someone who has only just appeared.
void seatAtOnce(Simulation& sim, Slot slot);
/// Does nothing unless it has settled in a seat.
void standUp(Simulation& sim, Slot slot);

/// Once a tick, for someone who is at a seat. One who has lost its claim gets up.
void advanceAtSeat(Simulation& sim, Slot slot);

}  // namespace throng
