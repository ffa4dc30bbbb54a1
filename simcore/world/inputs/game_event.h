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

  Status check(const Pack& pack) const {
    return require(std::ranges::count(pack.all<OnGameEvent>(), name, &OnGameEvent::event) > 0,
                   "the level has no OnGameEvent node for " + inQuotes(name));
  }

  void apply(auto& sim) const { fireGameEvent(sim, name, agent); }
};

}  // namespace throng::input
