#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Ends a take, and all of an agent's commands.
struct Release {
  static constexpr const char* savedName = "release";

  AgentHandle agent;

  static void fields(auto& self, auto field) { field("agent", self.agent); }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      releaseAgent(sim, index);
    }
  }
};

}  // namespace throng::input
