#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Stores a number of the game's own with an agent.
struct SetUserData {
  static constexpr const char* savedName = "setUserData";

  AgentHandle agent;
  std::uint64_t value = 0;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("value", self.value);
  }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      setUserData(sim, index, value);
    }
  }
};

}  // namespace throng::input
