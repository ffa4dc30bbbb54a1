#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Gives a new agent its locomotion and its graph.
void startLegs(Simulation& sim, Slot slot);

/// Advances its locomotion and its graph, after it has moved and turned.
void moveLegs(Simulation& sim, Slot slot, Vec2 velocity);

}  // namespace throng
