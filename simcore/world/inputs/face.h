#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Has an agent face a point whenever it stands.
struct Face {
  static constexpr const char* savedName = "face";

  AgentHandle agent;
  Vec3 point{0};

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("point", self.point);
  }

  Status check(const Pack& /*pack*/) const {
    return require(isInWorld(point), "the point is not finite");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.find(agent); index != noIndex) {
      orderFace(sim, index, point);
    }
  }
};

}  // namespace throng::input
