#pragma once

#include "simcore/crowd/choice.h"

namespace throng {

// The start and the end of going somewhere. A group starts together, and its members end singly.

/// Sends a party who have no claims where they have chosen to go, or makes them wait or stay.
void setOff(Simulation& sim, const Party& party, const Choice& choice);

/// Chooses for the agent's party, once none of them has a destination.
void chooseWhenGathered(Simulation& sim, Slot slot);

/// Gives up the agent's destination, and whatever it was doing there.
void dropErrand(Simulation& sim, Slot slot);

/// Drops the errand and chooses again. If it has to wait, it does so out of the way.
void moveOn(Simulation& sim, Slot slot);

/// Takes the agent out of its group, to go on alone.
void strayFromGroup(Simulation& sim, Slot slot);

}  // namespace throng
