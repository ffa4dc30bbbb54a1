#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Sets a parameter that some graph of the pack declares. It does nothing if the agent's does not.
struct SetParameter {
  static constexpr const char* savedName = "setParameter";

  AgentHandle agent;
  std::string name;
  float value = 0;

  static void fields(auto& self, auto field) {
    field("agent", self.agent);
    field("name", self.name);
    field("value", self.value);
  }

  Status check(const Pack& pack) const {
    const auto declaresIt = [&](const AnimGraph& graph) {
      return graph.findParameter(name) >= std::ssize(AnimGraph::builtInParameters);
    };
    if (std::ranges::none_of(pack.graphs, declaresIt)) {
      return Error{"no animation graph declares the parameter " + inQuotes(name)};
    }
    return require(std::isfinite(value), "a parameter needs a finite value");
  }

  void apply(auto& sim) const {
    if (const AgentIndex index = sim.agents.findLiving(agent); index != noIndex) {
      setGraphParameter(sim, index, name, value);
    }
  }
};

}  // namespace throng::input
