#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Fires the `OnGameEvent` nodes that have this name.
struct GameEvent {
  static constexpr const char* savedName = "gameEvent";

  std::string name;
  AgentHandle agent;

  static void fields(auto& self, auto field) {
    field("name", self.name);
    field("agent", self.agent);
  }

  static Status check(const Pack& /*pack*/) { return {}; }

  void apply(auto& sim) const { fireGameEvent(sim, name, agent); }
};

}  // namespace throng::input
