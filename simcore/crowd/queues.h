#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Leads an agent who was promised room to the foremost free place, and gives it that place when
/// it gets there. So the order is the order of arrival.
void approachQueue(Simulation& sim, Slot slot);

/// Moves people up, each after a reaction time of its own, and lets the first one in.
void advanceQueues(Simulation& sim);

}  // namespace throng
