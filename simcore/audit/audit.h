#pragma once

#include "simcore/state/simulation.h"

// A saved world comes from outside, so all that a step takes for granted is checked first. Each
// audit names the first fault that it finds, or nothing, and relies on those before it.

namespace throng {

/// Whether the state's arrays fit each other and the pack of `world`, which is any world of it.
std::string_view auditShape(const Simulation& world, const WorldState& state);

/// Each agent's own numbers: indices that are in range, and values that are finite.
std::string_view auditAgents(const Simulation& world, const WorldState& state);

/// The same for the sources of agents, the players and the script.
std::string_view auditSurroundings(const Simulation& world, const WorldState& state);

/// Whether groups, queues, seats and counts agree with the agents. The network of `world` must
/// follow the state's switches.
std::string_view auditBooks(const Simulation& world, const WorldState& state);

}  // namespace throng
