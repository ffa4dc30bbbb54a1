#pragma once

#include "simcore/links/transit.h"
#include "simcore/nav/nav_disc.h"
#include "simcore/nav/tour.h"
#include "simcore/state/seating.h"

namespace throng {

struct SpawnSite {
  enum class Shape { Disc, Edge, Line };

  NavDisc disc;
  Shape shape = Shape::Disc;
  Vec2 along{0};                ///< A line's direction.
  Index destination = noIndex;  ///< When the spawn point is one.
};

/// One entry of a destination's `nextDestinations`.
struct SpawnLink {
  Index from = noIndex;
  Index to = noIndex;
};

/// A pack's objects, fitted to its navmesh and tied to one another.
struct Layout {
  explicit Layout(const Pack& pack);

  bool hasRides() const { return !transits.empty() || !seats.empty(); }
  Index goalOfTransit(Index transit) const { return firstTransitGoal + transit; }
  Index goalOfSeat(Index seat) const {
    return goalOfTransit(static_cast<Index>(transits.size())) + seat;
  }
  auto seatsOf(Index destination) const {
    return std::views::iota(firstSeats[destination], firstSeats[destination + 1]);
  }

  /// What routes lead to: each destination under its own index, then the queue points, the
  /// transits' entries and the seats' approaches.
  std::vector<NavPoint> goals;
  Index firstTransitGoal = 0;
  std::vector<Transit> transits;
  std::vector<SeatPlace> seats;
  std::vector<Index> firstSeats;                   ///< For each destination, and one more.
  std::vector<std::vector<SpawnSite>> spawnSites;  ///< Each spawner's that can be used.
  std::vector<SpawnLink> spawnLinks;               ///< Those that the population may appear on.
  std::vector<Reference> fleeDestinations;
  std::vector<Reference> destinations;  ///< One to each.
  std::vector<Index> tags;  ///< For each destination, the first that has its interaction tag.
  std::vector<Box> boxes;   ///< Of the volumes.
  std::vector<Tour> tours;  ///< Of the level's players.

  // Script nodes, by what they listen to.
  std::vector<std::vector<Index>> onReached;
  std::vector<std::vector<Index>> onEnterVolume;
  std::vector<Index> spawnerNodes;
};

}  // namespace throng
