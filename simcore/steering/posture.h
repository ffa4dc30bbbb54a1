#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// How the body follows the feet. These write only the agent's own row.

/// After a step from `before`: turns the body, sets it on the ground, and notes how far it came.
void followStep(Simulation& sim, Slot slot, Vec3 before);

/// Sets the feet on the level's geometry, for an archetype that asks for that.
void traceGround(Simulation& sim, Slot slot);

}  // namespace throng
