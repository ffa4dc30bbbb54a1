#pragma once

#include "simcore/state/simulation.h"

// An agent's time on a link.

namespace throng {

/// Takes the first in a transit's line aboard, when the link has room and the time is right.
void boardIfDue(Simulation& sim, Index transit);

/// For someone aboard whose stage has ended.
void advanceOnLink(Simulation& sim, Slot slot);

}  // namespace throng
