#pragma once

#include "simcore/state/simulation.h"

namespace throng {

enum class Switching { Enable, Disable, Toggle };

/// Switches a destination, a queue point or a volume. False when there is none with that id.
bool switchObject(Simulation& sim, std::string_view id, Switching how);

/// Brings gates, routes and queues into line with the switches, and the agents with those.
void followSwitches(Simulation& sim);

}  // namespace throng
