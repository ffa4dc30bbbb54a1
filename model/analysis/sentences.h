#pragma once

#include "model/analysis/watch.h"

namespace throng {

using Sentences = std::vector<std::string>;

/// Why a destination or a behaviour was left out for someone of an archetype.
std::string explain(Refusal refusal, const std::string& name, const Archetype& archetype);

/// What an agent chose in the last step and why, and what happened to it. It must be traced.
Sentences tellOfStep(const World& world, std::uint32_t agent, const Archetype& archetype);

/// What it is doing now.
Sentences describeAgent(const World& world, const Watch& watch, const AgentView& agent);
Sentences describeDestination(const World& world, const Watch& watch, Index destination);

/// "1:05".
std::string clockOf(double seconds);

}  // namespace throng
