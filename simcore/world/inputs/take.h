#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Hands an agent or its body to the game, which then moves it.
struct Take {
  static constexpr const char* savedName = "take";

  AgentHandle agent;

  static void fields(auto& self, auto field) { field("agent", self.agent); }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      takeAgent(sim, index);
    }
  }
};

}  // namespace throng::input
