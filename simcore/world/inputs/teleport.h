#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Puts an agent on the nearest navmesh to a position at once.
struct Teleport {
  static constexpr const char* savedName = "teleport";

  AgentHandle agent;
  Vec3 position{0};
  std::optional<float> yaw;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("position", self.position);
    field("yaw", self.yaw);
  }

  Status check(const Pack& pack) const {
    return require(
        isInWorld(position) && pack.navMesh->snapMarker(position).isValid() && isYaw(yaw),
        "a teleport needs a finite facing, and a position within 2 m of the navmesh");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      teleport(sim, index, sim.navMesh.snapMarker(position), facingOf(yaw));
    }
  }
};

}  // namespace throng::input
