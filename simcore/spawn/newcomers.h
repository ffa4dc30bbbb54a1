#pragma once

#include "simcore/crowd/choice.h"
#include "simcore/spawn/spawn_room.h"

namespace throng {

/// Where a party comes from.
struct Origin {
  Index spawner = noIndex;  ///< It has one of these two, unless the game spawned it.
  Index manager = noIndex;
  Index lastStop = noIndex;
  float warmupTime = 0;
};

/// Brings parties into the level during one tick: `findRoom`, then `create`, then `letGo`.
class Newcomers {
 public:
  explicit Newcomers(Simulation& sim)
      : sim_(sim), room_(sim.grid, sim.scratch), places_(sim.scratch.memory()) {}

  /// Looks for places for all of an entry's members, with the leader at `point`.
  bool findRoom(const AgentListEntry& entry, const NavPoint& point, bool mustBeHidden,
                Random& random);

  Party create(const Origin& origin, SourceState& source);
  /// To the room that was found last, before they are let go.
  void move(const Party& party);
  void letGo(const Party& party, const Choice& choice);

  /// All three at once. A guest appears even where there is no room, and is then jostled clear.
  void admit(const Guest& guest);
  /// Puts a party in places at a destination that has room, as if they had just come there.
  void install(const AgentListEntry& entry, Index destination);

 private:
  struct Place {
    Index archetype;
    NavPoint point;
  };

  void announce(Slot slot);
  bool fits(const Place& place, std::span<const Place> companions, bool mustBeHidden) const;
  Slot createAgent(const Place& place, const Origin& origin, Random random);

  Simulation& sim_;
  SpawnRoom room_;
  std::pmr::vector<Place> places_;
};

}  // namespace throng
