#pragma once

#include "simcore/crowd/simulation.h"

// From an agent's target to what its legs do. All but `prepareRoutes` write only the agent's own
// row, so they can run in parallel.

namespace throng {

/// Makes sure that everyone who is going somewhere has a route.
void prepareRoutes(Simulation& sim);

/// Sets the agent's intent for this tick.
void guide(Simulation& sim, Slot slot);

/// After a stride: turns the body, and notes how far it came.
void followStride(Simulation& sim, Slot slot);

}  // namespace throng
