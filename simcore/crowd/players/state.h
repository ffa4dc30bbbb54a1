#pragma once

#include "simcore/crowd/agents.h"
#include "simcore/types/player_state.h"

namespace throng {

/// How an agent stands to the players. With no players, it is seen and near.
struct PlayerExposure {
  Bool isSeen = true;
  Tick lastSeen = 0;   ///< Lies in the future while the agent is warming up.
  float distance = 0;  ///< To the nearest player.
  Index nearest = noIndex;
};

struct PlayersState {
  struct Key;

  std::vector<PlayerState> players;
  /// For how long gates and walls have held each of the level's players.
  std::vector<Tick> delays;
  Bool areFromGame;  ///< Otherwise they are the level's, who walk their paths.
  std::vector<PlayerExposure> exposures;
};

}  // namespace throng
