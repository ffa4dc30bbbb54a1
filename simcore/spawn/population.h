#pragma once

#include "simcore/spawn/newcomers.h"

namespace throng {

// There is one population. Each manager in a level is a way to start it with other settings.

void preparePopulation(Simulation& sim);
void startPopulation(Simulation& sim, Index manager);
void stopPopulation(Simulation& sim, Index manager);

/// Spawns the agents that are due. The grid must hold everyone who is already there.
void runPopulation(Simulation& sim, Newcomers& newcomers);

/// Whether a point is near enough to a player, or to where one is heading, to be worth filling.
bool isInPopulatedRange(const Simulation& sim, Vec3 point);

}  // namespace throng
