#pragma once

#include <limits>

#include "simcore/movement/neighbor_grid.h"
#include "simcore/types/archetype_parts.h"

namespace throng {

/// What the people around an agent ask of it. The terms are those of docs/crowd.md.
struct Pressure {
  Vec2 spacing{0};         ///< Away from those who are close.
  float anticipation = 0;  ///< Sideways, to miss those who soon would be.
  float headway = std::numeric_limits<float>::max();  ///< The fastest that is safe, in m/s.
  float density = 0;                                  ///< How crowded it is ahead.
  float oncoming = 0;                                 ///< How much traffic comes the other way.
  Vec2 contact{0};                                    ///< Out of an overlap, in m/s.

  /// Takes on another pressure, of which the agent heeds `strength` times the usual.
  void add(const Pressure& other, float strength);
};

struct PlayerBody {
  Neighbor body;
  bool isSeenComing;  ///< If not, agents give way only when it touches them.
};

/// The result does not depend on the order of the grid's agents.
Pressure senseNeighbors(const Bodies& bodies, Slot slot, const NeighborGrid& grid);
Pressure sensePlayers(const Bodies& bodies, Slot slot, std::span<const PlayerBody> players);

}  // namespace throng
