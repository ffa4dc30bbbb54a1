#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Makes sure that everyone who is going somewhere has a route.
void prepareRoutes(Simulation& sim);

/// Sets the agent's intent, from its target and its behaviour. It writes only the agent's own row.
void guide(Simulation& sim, Slot slot);

}  // namespace throng
