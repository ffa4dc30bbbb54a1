#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Sets the agent's intent and manner for the next `seconds`, from its target and its behaviour. It
/// writes only the agent's own row.
void guide(Simulation& sim, Slot slot, float seconds);

}  // namespace throng
