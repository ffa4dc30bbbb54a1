#pragma once

#include "simcore/spawn/newcomers.h"

namespace throng {

/// Gives each spawner its state for the start of a run.
void prepareSpawners(Simulation& sim);

/// Spawns the agents that are due. The grid must hold everyone who is already there.
void runSpawners(Simulation& sim, Newcomers& newcomers);

/// Its `spawnNum`, less the share that a split screen leaves out.
int targetOf(const Simulation& sim, const Spawner& spawner);

}  // namespace throng
