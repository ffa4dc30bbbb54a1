#pragma once

#include "simcore/crowd/destinations/destinations.h"
#include "simcore/movement/free_space.h"

namespace throng {

/// What the members of a new party start with.
struct SpawnSettings {
  Origin origin;
  Index lastStop = noIndex;
  Index firstStop = noIndex;
  float warmupTime = 0;
  std::optional<std::uint32_t> look;
  float health = 0;  ///< 0 is the archetype's.
};

/// Brings parties into the level during one tick. Call `findRoom`, then `create`, then `release`.
class AgentFactory {
 public:
  explicit AgentFactory(Simulation& sim)
      : sim_(sim), space_(sim.grid, sim.scratch), places_(sim.scratch.memory()) {}

  /// Looks for places for all of an entry's members, with the leader at `point`.
  bool findRoom(const AgentListEntry& entry, const NavPoint& point, bool mustBeHidden,
                Random& random);
  Party create(const SpawnSettings& settings);
  /// Moves a party that has not been released to the room that was found last.
  void move(const Party& party);
  /// Announces the party, and sends it on its way.
  void release(const Party& party, const Choice& choice);

  /// Does all three. A request appears even where there is no room, and is then jostled clear.
  void spawnRequested(const SpawnRequest& request);
  /// Puts a person where it is placed, with its companions beside it.
  void spawnPerson(Index person);
  /// Puts a party in places at a destination that has room, as if they had just come there.
  void spawnAtDestination(const AgentListEntry& entry, Index destination);

 private:
  struct Place {
    Index archetype;
    NavPoint point;
  };

  bool fits(const Place& place, std::span<const Place> companions, bool mustBeHidden) const;
  /// Returns the place, or one near it if it is taken. Where there is no room, it is jostled clear.
  Place makeRoom(const Place& place, Random& random) const;
  AgentIndex createAgent(const Place& place, const SpawnSettings& settings, Random random);
  void announce(AgentIndex agent);

  Simulation& sim_;
  FreeSpace space_;
  std::pmr::vector<Place> places_;
};

}  // namespace throng
