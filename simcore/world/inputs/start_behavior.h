#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Has an agent play a behaviour, whatever it is doing.
struct StartBehavior {
  static constexpr const char* savedName = "startBehavior";

  AgentHandle agent;
  std::string behavior;
  std::optional<Vec3> focus;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("behavior", self.behavior);
    field("focus", self.focus);
  }

  Status check(const Pack& pack) const {
    if (findBehavior(pack, behavior) == noIndex) {
      return Error{"there is no behaviour " + inQuotes(behavior)};
    }
    return require(!focus || isInWorld(*focus), "the focus is not finite");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      orderBehavior(sim, index, findBehavior(sim.pack, behavior), focus);
    }
  }
};

}  // namespace throng::input
