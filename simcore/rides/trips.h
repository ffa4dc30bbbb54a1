#pragma once

#include "simcore/state/simulation.h"

// Whether an agent walks all the way, or takes links.

namespace throng {

struct Itinerary {
  Index firstTransit = noIndex;
  float seconds = noWay;
};

/// The quickest way to one of the layout's goals, with the lines as they are now.
Itinerary itineraryTo(const Simulation& sim, Slot slot, Index goal);

/// Chooses the link that the agent makes for next on the way to its target, or none.
void planTrip(Simulation& sim, Slot slot);

/// Whether it is on its way to a destination or its queue, for which alone it takes links.
bool isTravelling(const Simulation& sim, Slot slot);

}  // namespace throng
