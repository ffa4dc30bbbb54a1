#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// All that one agent decides in a tick: its reactions, its behaviour and its errand.
void conduct(Simulation& sim, Slot slot);

}  // namespace throng
