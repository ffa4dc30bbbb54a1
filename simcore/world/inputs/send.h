#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Goes into a script node as if it had come down a wire.
struct Send {
  static constexpr const char* savedName = "send";

  std::string node;
  std::string port;
  AgentHandle agent;

  static void fields(auto& self, auto field) {
    field("node", self.node);
    field("port", self.port);
    field("agent", self.agent);
  }

  Status check(const Pack& pack) const {
    const Index index = findById(pack.nodes, node);
    if (index == noIndex) {
      return Error{"there is no script node " + inQuotes(node)};
    }
    if (findPort(pack.nodes[index].type->inputs, port).empty()) {
      return Error{inQuotes(node) + " has no input " + inQuotes(port)};
    }
    return {};
  }

  void apply(auto& sim) const {
    const Index index = findById(sim.pack.nodes, node);
    sendMessage(sim, {index, findPort(sim.pack.nodes[index].type->inputs, port), agent});
  }
};

}  // namespace throng::input
