#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// The links that an agent chooses among: its last stop's, or at first its spawner's.
const std::vector<Reference>& waysOn(const Simulation& sim, Slot slot);

/// Draws one of the eligible ways on, or gives `noIndex`.
Index chooseDestination(Simulation& sim, Slot slot);

}  // namespace throng
