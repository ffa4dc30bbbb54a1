#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Has an agent keep near another or, if `leader` is not set, near a player.
struct Follow {
  static constexpr const char* savedName = "follow";

  AgentHandle agent;
  AgentHandle leader;
  std::int32_t player = noIndex;
  float distance = 2;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("leader", self.leader);
    field("player", self.player);
    field("distance", self.distance);
  }

  Status check(const Pack& /*pack*/) const {
    return require(isWithin(distance, 0.5F, 1000) && player >= noIndex && leader != agent,
                   "following needs someone else to follow, and a distance from 0.5 to 1000 m");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      orderFollow(sim, index, leader, player, distance);
    }
  }
};

}  // namespace throng::input
