#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// The door that the agent has given up on, if there is one.
Door shunnedDoorOf(const Simulation& sim, Slot slot);

/// For a walker who has been held up for long: sends it to another door, or turns it aside.
void takeDetour(Simulation& sim, Slot slot, Intent& intent);

}  // namespace throng
