#pragma once

#include <optional>

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Hurts an agent. It does nothing to one who is dead or has gone.
struct Damage {
  static constexpr const char* savedName = "damage";

  AgentHandle agent;
  float amount = 0;
  std::optional<Vec3> source;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("amount", self.amount);
    field("source", self.source);
  }

  Status check(const Pack& /*pack*/) const {
    return require(amount >= 0 && isInWorld(source.value_or(Vec3(0))),
                   "damage needs an amount of 0 or more, and a finite source");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.findLiving(agent); index != noIndex) {
      damageAgent(sim, index, amount, source);
    }
  }
};

}  // namespace throng::input
