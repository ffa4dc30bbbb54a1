#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Gives each spawner its state for the start of a run.
void prepareSpawners(Simulation& sim);

/// Spawns the agents that are due. The grid must hold everyone who is already there.
void spawnAgents(Simulation& sim);

}  // namespace throng
