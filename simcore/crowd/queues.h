#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Leads an agent who was promised room to the foremost free place, and gives it that place when
/// it gets there. So the order is the order of arrival.
void approachQueue(Simulation& sim, Slot slot);

/// Moves people up, each after a reaction time of its own, and lets the first one in.
void advanceQueues(Simulation& sim);

/// Takes an agent out of its queue when its patience has run out.
void loseHeartIfDue(Simulation& sim, Slot slot);

/// Fits the people in each queue, in their order, to the points that it has now.
void refitQueues(Simulation& sim);

}  // namespace throng
