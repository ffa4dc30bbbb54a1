#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Draws one of the entries that the agent may use, and starts it. False when there is none.
bool startBehavior(Simulation& sim, Slot slot, const std::vector<BehaviorEntry>& entries);

/// Ends the agent's behaviour when its time is up.
void advanceBehavior(Simulation& sim, Slot slot);

}  // namespace throng
