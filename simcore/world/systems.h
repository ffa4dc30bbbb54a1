#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The three lists that a new system is added to, beside `World::step`.

/// Fills `sim.tables`, once.
void declareSystems(Simulation& sim);
/// Gives the simulation the state of a run that has not stepped yet.
void startSystems(Simulation& sim, std::uint64_t seed);
/// Lets each system check and mend the state that a restore has read.
Status mendSystems(Simulation& sim, RestoreContext& restore);

}  // namespace throng
