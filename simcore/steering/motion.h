#pragma once

#include "simcore/base/parallel.h"
#include "simcore/state/simulation.h"

namespace throng {

/// Moves everyone by one tick. The grid must hold them as they were at its start.
void moveAgents(Simulation& sim, const ParallelFor& parallelFor);

}  // namespace throng
