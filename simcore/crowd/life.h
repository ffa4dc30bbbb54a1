#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// How an agent leaves the level. Each way frees all that it held.

/// `source` is what the agent turns to, or runs from.
void damageAgent(Simulation& sim, Slot slot, float amount, const Focus& source);

/// With no death and no body. It also takes away a body.
void removeAgent(Simulation& sim, Slot slot, Removal cause);

/// Takes away the bodies that have lain long enough.
void clearBodies(Simulation& sim);

}  // namespace throng
