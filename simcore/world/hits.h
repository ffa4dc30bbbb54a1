#pragma once

#include <optional>

#include "simcore/state/action.h"

namespace throng {

struct Simulation;

struct AgentHit {
  AgentHandle agent;
  Vec3 point{0};
};

/// The first living agent whose bounds the line meets before it meets the level's geometry.
std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to);

}  // namespace throng
