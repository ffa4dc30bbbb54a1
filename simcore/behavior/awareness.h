#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Lets agents notice other agents and players, and do something at random now and then. The grid
/// must be up to date.
void lookAround(Simulation& sim);

}  // namespace throng
