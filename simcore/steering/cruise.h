#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// For how many ticks, up to `most`, an agent who has just been guided can keep its intent. It is 0
/// unless the agent walks alone and unhindered.
Tick ticksToCruise(const Simulation& sim, Slot slot, Tick most);

}  // namespace throng
