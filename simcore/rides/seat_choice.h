#pragma once

#include "simcore/state/simulation.h"

// Who has which seat.

namespace throng {

/// For an agent who has just been given a place. False when its destination has no slots.
bool takeSeat(Simulation& sim, Slot slot);
void giveUpSeat(Simulation& sim, Slot slot);

}  // namespace throng
