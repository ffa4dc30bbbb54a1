#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Sends an agent to a spot, where it stays.
struct GoTo {
  static constexpr const char* savedName = "goTo";

  AgentHandle agent;
  Vec3 position{0};

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("position", self.position);
  }

  Status check(const Pack& pack) const {
    return require(isInWorld(position) && pack.navMesh->snapMarker(position).isValid(),
                   "the position is not within 2 m of the navmesh");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      orderGoTo(sim, index, sim.navMesh.snapMarker(position));
    }
  }
};

}  // namespace throng::input
