#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Raises a stimulus on an agent, or else on a player, or else at a position.
struct Stimulate {
  static constexpr const char* savedName = "stimulate";

  std::string stimulus;
  Vec3 position{0};
  AgentHandle agent;
  std::int32_t player = noIndex;

  static void fields(auto& self, auto field) {
    field("stimulus", self.stimulus);
    field("position", self.position);
    field("agent", self.agent);
    field("player", self.player);
  }

  Status check(const Pack& pack) const {
    if (findById(pack.stimuli, stimulus) == noIndex) {
      return Error{inQuotes(stimulus) + " is not a stimulus"};
    }
    return require(isInWorld(position) && player >= noIndex,
                   "a stimulus needs a finite position, an agent or a player");
  }

  /// It does nothing if the agent or the player has gone.
  void apply(auto& sim) const {
    const Index index = findById(sim.pack.stimuli, stimulus);
    if (const AgentIndex row = sim.agents.find(agent); row != noIndex) {
      raiseStimulus(sim, index, focusOnAgent(sim, row));
    } else if (isIndexOf(player, playersOf(sim))) {
      raiseStimulus(sim, index, focusOnPlayer(sim, player));
    } else if (!agent.isSet() && player == noIndex) {
      raiseStimulus(sim, index, {true, position});
    }
  }
};

}  // namespace throng::input
