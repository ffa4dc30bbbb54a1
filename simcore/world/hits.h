#pragma once

#include <optional>

#include "simcore/base/geometry.h"
#include "simcore/crowd/agent_handle.h"

namespace throng {

struct Simulation;

struct AgentHit {
  AgentHandle agent;
  AgentId id = 0;
  Vec3 point{0};
};

/// Returns the first living agent whose bounds a line meets before it meets the level's geometry.
std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to);

}  // namespace throng
