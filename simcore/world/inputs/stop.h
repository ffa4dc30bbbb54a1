#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Has an agent stand where it is.
struct Stop {
  static constexpr const char* savedName = "stop";

  AgentHandle agent;

  static void fields(auto& self, auto field) { field("agent", self.agent); }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      orderStop(sim, index);
    }
  }
};

}  // namespace throng::input
