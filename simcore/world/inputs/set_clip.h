#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Loops a clip in place of all that the agent would play. A name that its character lacks, or an
/// empty one, hands it back to its graph.
struct SetClip {
  static constexpr const char* savedName = "setClip";

  AgentHandle agent;
  std::string name;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("name", self.name);
  }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.findLiving(agent); index != noIndex) {
      setNamedClip(sim, index, sim.rigOf(index).findClip(name));
    }
  }
};

}  // namespace throng::input
