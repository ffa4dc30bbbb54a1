#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Lets an agent notice other agents and players, and do something at random now and then. The grid
/// must be up to date.
void lookAround(Simulation& sim, Slot slot);

}  // namespace throng
