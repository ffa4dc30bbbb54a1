#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Moves the first start bone of a mask, for one agent. A bone that its character lacks, or an
/// empty name, puts it back.
struct SetMaskStart {
  static constexpr const char* savedName = "setMaskStart";

  AgentHandle agent;
  std::string mask;
  std::string bone;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("mask", self.mask);
    field("bone", self.bone);
  }

  Status check(const Pack& pack) const {
    const Index index = findById(pack.masks, mask);
    if (index == noIndex || pack.masks[index].blendTargets.empty()) {
      return Error{"there is no mask " + inQuotes(mask) + " with a start bone"};
    }
    return {};
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.findLiving(agent); index != noIndex) {
      setMaskStart(sim, index, findById(sim.pack.masks, mask),
                   bone.empty() ? noIndex : sim.rigOf(index).findBone(bone));
    }
  }
};

}  // namespace throng::input
