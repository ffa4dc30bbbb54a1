#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Ends a stimulus on one agent, or wherever it has been raised.
struct StopStimulus {
  static constexpr const char* savedName = "stopStimulus";

  std::string stimulus;
  AgentHandle agent;

  static void fields(auto& self, auto field) {
    field("stimulus", self.stimulus);
    field("agent", self.agent);
  }

  Status check(const Pack& pack) const {
    return require(findById(pack.stimuli, stimulus) != noIndex,
                   inQuotes(stimulus) + " is not a stimulus");
  }

  void apply(auto& sim) const {
    const Index index = findById(sim.pack.stimuli, stimulus);
    stopStimuli(sim, [this, index](const auto& raising) {
      return raising.stimulus == index && (!agent.isSet() || raising.source.agent == agent);
    });
  }
};

}  // namespace throng::input
