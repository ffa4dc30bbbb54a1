#pragma once

#include "simcore/types/player_state.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// These stand in place of the level's players, until none are given.
struct SetPlayers {
  static constexpr const char* savedName = "setPlayers";

  std::vector<PlayerState> players;

  static void fields(auto& self, auto field) { field("players", self.players); }

  Status check(const Pack& /*pack*/) const {
    const auto isSane = [](const PlayerState& player) {
      return isInWorld(player.position) && isWithin(glm::length(player.velocity), 0, 1e4F) &&
             isWithin(player.yaw, -1e6F, 1e6F) && isWithin(player.fieldOfView, 0, 360) &&
             isWithin(player.eyeHeight, -1e4F, 1e4F) && isWithin(player.aspect, 0.01F, 100) &&
             isWithin(glm::length(player.gaze), 0, 1.01F) &&
             isWithin(glm::length(player.up), 0, 1.01F);
    };
    return require(std::ranges::all_of(players, isSane),
                   "a player needs finite numbers, a field of view from 0 to 360, and an aspect "
                   "from 0.01 to 100");
  }

  void apply(auto& sim) const { setPlayers(sim, players); }
};

}  // namespace throng::input
