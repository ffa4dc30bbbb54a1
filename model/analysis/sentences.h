#pragma once

#include "model/analysis/run_stats.h"

namespace throng::inline model {

/// Returns why a destination or a behaviour was ruled out for an agent of an archetype.
std::string explain(Refusal refusal, const std::string& name, const Archetype& archetype);

/// Describes an agent's decisions and events in the last step. The agent must be traced.
Sentences describeStep(const World& world, std::uint32_t agent, const Archetype& archetype);

/// Describes what an agent is doing now.
Sentences describeAgent(const World& world, const RunStats& stats, const AgentView& agent);
Sentences describeDestination(const World& world, const RunStats& stats, Index destination);

/// Formats a time as minutes and seconds: "1:05".
std::string formatClock(double seconds);
/// Formats a time of day: "06:30".
std::string formatHour(double hour);

}  // namespace throng::inline model
