#pragma once

#include "simcore/base/index.h"

namespace throng {

/// Refers to an agent from within a run. It finds nobody once the agent has gone, even after its
/// row has been given to another.
struct AgentHandle {
  AgentIndex index = noIndex;
  std::uint32_t generation = 0;

  bool isSet() const { return index != noIndex; }
  bool operator==(const AgentHandle&) const = default;
};

/// Refers to an agent from outside, as a game does. A game can keep one across a restore, after
/// which the run may give the same row and generation to someone else. So an id is the agent's row
/// under a fingerprint of who the agent is. Zero is nobody.
using AgentId = std::uint64_t;

}  // namespace throng
