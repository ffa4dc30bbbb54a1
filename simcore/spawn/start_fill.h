#pragma once

#include "simcore/spawn/newcomers.h"

namespace throng {

/// In the first tick: brings in those who start the level at a destination.
void fillDestinations(Simulation& sim, Newcomers& newcomers);

}  // namespace throng
