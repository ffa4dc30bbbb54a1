#pragma once

#include <optional>

#include "simcore/base/geometry.h"
#include "simcore/base/index.h"
#include "simcore/crowd/agent_handle.h"

namespace throng {

struct Simulation;

struct AgentHit {
  AgentHandle agent;
  AgentId id = 0;
  Vec3 point{0};
  Index bone = noIndex;  ///< Set only by a test against bodies.
};

/// Returns the first living agent whose bounds a line meets before it meets the level's geometry.
std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to);

/// The same, with a capsule round each bone of each agent's pose in place of its bounds. A pack
/// with no clip data has everyone in the reference pose.
std::optional<AgentHit> firstBodyHit(const Simulation& sim, Vec3 from, Vec3 to);

}  // namespace throng
