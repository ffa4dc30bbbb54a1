#pragma once

#include <optional>

#include "simcore/crowd/layout.h"
#include "simcore/crowd/switches.h"
#include "simcore/nav/effort_table.h"
#include "simcore/nav/path.h"
#include "simcore/nav/queue_lane.h"
#include "simcore/nav/reachability.h"
#include "simcore/nav/route_cache.h"
#include "simcore/nav/zones.h"

namespace throng {

/// One place to stand in a destination's queue.
struct QueuePlace {
  Index queuePoint = noIndex;
  Index routeGoal = noIndex;
  Vec2 facing{0};  ///< Toward the place ahead.
};

/// The ways and queues that are open now. All of it follows from the pack and the switches, so none
/// of it is saved.
class Navigation {
 public:
  Navigation(const Pack& pack, const LevelLayout& layout);

  /// Catches up with the switches, and returns whether any way or queue has changed.
  bool follow(const Switches& enabled);

  const NavGraph& graph() const { return zoned_ ? *zoned_ : pack_.navMesh->graph(); }
  /// Returns a queue's places from the front, without the points that are disabled or cut off.
  const std::vector<QueuePlace>& queuePlacesOf(Index destination) const {
    return queues_[destination];
  }
  /// Returns the railed stretch of a queue, if it has one.
  const std::optional<QueueLane>& queueLaneOf(Index destination) const {
    return queueLanes_[destination];
  }
  /// Returns those of a destination's seats that a wall or a closed gate cuts off from it.
  const std::vector<Index>& closedSeatsOf(Index destination) const {
    return closedSeats_[destination];
  }
  bool isSeatClosed(Index destination, Index seat) const {
    return std::ranges::binary_search(closedSeats_[destination], seat);
  }
  const Reachability& reachability() const { return reachability_; }
  /// Whether a gate or a link is closed, so that someone could be cut off.
  bool hasClosures() const { return graph().hasClosedZones || reachability_.isAnyClosed(); }

  /// Returns the `effortOfWay` to a route goal, or `noWay`. The way has no gap that is
  /// narrower than `leastRoom`.
  float effortFrom(const NavPoint& from, Index goal, float leastRoom = 0) const;
  /// Returns the same from the exit of a link lane.
  float effortAfter(Index linkLane, Index goal, float leastRoom) const;

  const RouteCache& routes() const { return routes_; }
  /// `from` must connect to the goal. The path is valid until the next call.
  const Path& pathTo(Index goal, const NavPoint& from, const RouteLimits& limits = {});
  /// Returns the path along one of the layout's spawn connections, whose ends must connect.
  const Path& pathOfConnection(Index connection);

 private:
  void applyZones(std::vector<ZoneRule> rules);
  std::vector<QueuePlace> layOutQueue(Index destination) const;
  void fitDestination(Index destination);

  const Pack& pack_;
  const LevelLayout& layout_;
  std::vector<ZoneRule> rules_;
  std::optional<std::vector<Bool>> queuePoints_;
  std::vector<Bool> links_;
  Reachability reachability_;
  EffortTable efforts_;
  std::optional<NavGraph> zoned_;  ///< Set only when gates or costs change the pack's graph.
  std::vector<std::vector<QueuePlace>> queues_;
  std::vector<std::optional<QueueLane>> queueLanes_;
  std::vector<std::vector<Index>> closedSeats_;
  RouteCache routes_;
  Path lastPath_;
  std::vector<std::optional<Path>> connectionPaths_;
};

}  // namespace throng
