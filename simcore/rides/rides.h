#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Takes everyone who has dealings with a link or a seat through one tick of them.
void runRides(Simulation& sim);

/// For someone who has died. Its body keeps no seat or link from anyone.
void vacateRide(Simulation& sim, Slot slot);

}  // namespace throng
