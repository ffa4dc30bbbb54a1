#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// The three phases that move everyone by one tick. The grid must hold them as they were at its
// start. Those who have only just spawned are not in it, and set off in the next tick.

/// Works out where each wants to go.
void guideAgents(Simulation& sim);
/// Sets their velocities.
void steerAgents(Simulation& sim);
void moveAgents(Simulation& sim);

}  // namespace throng
