#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Sends an agent who has no claim to its next destination, or makes it wait or stay.
void startErrand(Simulation& sim, Slot slot);

/// Takes an agent through walking, arriving, using its destination and leaving.
void advanceErrand(Simulation& sim, Slot slot);

}  // namespace throng
