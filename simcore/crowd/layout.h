#pragma once

#include <ranges>

#include "simcore/base/prism.h"
#include "simcore/nav/area_ground.h"
#include "simcore/nav/lane_network.h"
#include "simcore/nav/link_lanes.h"
#include "simcore/nav/nav_disc.h"
#include "simcore/nav/patrol_path.h"
#include "simcore/nav/seat_places.h"
#include "simcore/nav/straits.h"
#include "simcore/nav/track.h"
#include "simcore/pack/pack.h"

namespace throng {

/// The ground over which a spawner scatters its agents, for one of its spawn points.
struct SpawnSite {
  enum class Shape { Disc, Edge, Line };

  NavDisc disc;
  Shape shape = Shape::Disc;
  Vec2 along{0};                ///< A line's direction.
  Index destination = noIndex;  ///< Set when the spawn point is a destination.
};

/// An area, fitted to the navmesh.
struct AreaSite {
  AreaGround ground;
  std::vector<Index> routeGoals;  ///< One for each of the ground's anchors.
};

/// One entry of a destination's `nextDestinations`.
struct Connection {
  Index from = noIndex;
  Index to = noIndex;
};

/// A pack's objects, fitted to its navmesh and tied to one another. It never changes in a run.
struct LevelLayout {
  explicit LevelLayout(const Pack& pack);

  Index routeGoalOfLane(Index lane) const { return firstLaneGoal + lane; }
  Index routeGoalOfSeat(Index seat) const {
    return routeGoalOfLane(static_cast<Index>(linkLanes.size())) + seat;
  }
  Index routeGoalOfPost(Index person) const { return firstPostGoal + person; }
  Index routeGoalOfPoint(Index route, Index point) const { return firstPointGoals[route] + point; }
  /// Whether a route goal is a destination's own, or another of its anchors.
  bool leadsTo(Index routeGoal, Index destination) const {
    return routeGoal == destination ||
           std::ranges::binary_search(areas[destination].routeGoals, routeGoal);
  }
  auto seatsOf(Index destination) const {
    return std::views::iota(firstSeats[destination], firstSeats[destination + 1]);
  }

  /// The points that routes lead to. Each destination's has the destination's own index. Then come
  /// the queue points, the entries of the link lanes, the approaches to the seats, the
  /// other anchors of the areas, the persons' posts, and the points of the drawn routes.
  std::vector<NavPoint> routeGoals;
  Index firstLaneGoal = 0;
  Index firstPostGoal = 0;
  std::vector<Index> firstPointGoals;  ///< One for each drawn route.
  std::vector<Track> tracks;           ///< The same.
  LaneNetwork lanes;
  /// The least of any archetype, or nothing if all have the same.
  std::optional<int> leastRightOfWay;
  std::vector<AreaSite> areas;  ///< One for each destination, and empty for any but an area.
  std::vector<LinkLane> linkLanes;
  std::vector<SeatPlace> seats;
  std::vector<Index> firstSeats;  ///< One for each destination, and one more.

  std::vector<std::vector<SpawnSite>> spawnSites;  ///< The usable ones of each spawner.
  std::vector<Connection> spawnConnections;        ///< Those that the population may appear on.
  std::vector<Reference> fleeDestinations;
  std::vector<Reference> destinations;  ///< A reference to each.
  /// For each destination, the first destination that has the same interaction tag.
  std::vector<Index> tags;
  std::vector<Index> staffed;  ///< The destinations that have a `staff`.
  bool hasScenes = false;
  bool hasMarks = false;  ///< Some behaviour walks an agent to a spot of its own.
  Straits straits;
  float widestRadius = 0;  ///< Of any archetype's body.
  std::vector<Prism> volumePrisms;
  std::vector<PatrolPath> playerPaths;

  // The script nodes that listen to each destination and each volume, and each spawner's node.
  std::vector<std::vector<Index>> onReached;
  std::vector<std::vector<Index>> onEnterVolume;
  std::vector<Index> spawnerNodes;
  std::vector<Index> markerNodes;
  std::vector<Index> hourNodes;  ///< Those of the type `OnHour`.
};

}  // namespace throng
