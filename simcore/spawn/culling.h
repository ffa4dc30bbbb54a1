#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Removes the agents who have stopped mattering to the players, where nobody can see them go.
void cullAgents(Simulation& sim);

}  // namespace throng
