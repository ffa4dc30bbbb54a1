#pragma once

#include "simcore/script/nodes.h"

namespace throng {

/// Carries the last tick's signals, and those of timers that have run out, along their links.
void runScript(Simulation& sim);

/// Delivers a message, and all that follows from it in this tick.
void send(Simulation& sim, const Message& message);

/// Fires the `OnGameEvent` nodes that wait for this name.
void fireGameEvent(Simulation& sim, std::string_view name, AgentHandle agent);

}  // namespace throng
