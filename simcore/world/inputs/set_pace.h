#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Gives an agent a speed in place of its own, or with 0 gives that back.
struct SetPace {
  static constexpr const char* savedName = "setPace";

  AgentHandle agent;
  float speed = 0;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("speed", self.speed);
  }

  Status check(const Pack& /*pack*/) const {
    return require(speed == 0 || isWithin(speed, 0.05F, 20), "a pace is 0, or from 0.05 to 20 m/s");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      setPace(sim, index, speed);
    }
  }
};

}  // namespace throng::input
