#pragma once

#include "simcore/crowd/event.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// Takes away an agent or its body.
struct Remove {
  static constexpr const char* savedName = "remove";

  AgentHandle agent;

  static void fields(auto& self, auto field) { field("agent", self.agent); }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      removeAgent(sim, index, Removal::Destroyed);
    }
  }
};

}  // namespace throng::input
