#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// All that agents decide in a tick: their reactions, their behaviours and their errands. Decisions
/// compete for places, so they are taken one at a time, oldest agent first.
void conductAgents(Simulation& sim);

}  // namespace throng
