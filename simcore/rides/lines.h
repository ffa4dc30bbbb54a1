#pragma once

#include "simcore/state/simulation.h"

// The people who gather at the start of each transit.

namespace throng {

/// Drops those who have gone or changed their minds, and puts the rest in order.
void tidyLines(Simulation& sim);

/// For someone who makes for a transit, and is not yet in its line.
void joinLineIfNear(Simulation& sim, Slot slot);

/// Metres that an agent has yet to go to its place in its line. Negative when it is past it.
float wayToPlaceInLine(const Simulation& sim, Slot slot);

/// Whether it can step aboard from where it is.
bool isAtTheFront(const Simulation& sim, Slot slot);

}  // namespace throng
