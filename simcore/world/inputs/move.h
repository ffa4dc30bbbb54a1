#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Puts the feet of an agent whom the game has taken anywhere.
struct Move {
  static constexpr const char* savedName = "move";

  AgentHandle agent;
  Vec3 position{0};
  std::optional<float> yaw;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("position", self.position);
    field("yaw", self.yaw);
  }

  Status check(const Pack& /*pack*/) const {
    return require(isInWorld(position) && isYaw(yaw), "the position or the facing is not finite");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      moveTakenAgent(sim, index, position, facingOf(yaw));
    }
  }
};

}  // namespace throng::input
