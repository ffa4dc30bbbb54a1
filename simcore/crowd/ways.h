#pragma once

#include <optional>

#include "simcore/crowd/layout.h"
#include "simcore/crowd/switches.h"
#include "simcore/nav/detours.h"
#include "simcore/nav/effort_table.h"
#include "simcore/nav/lane_guide.h"
#include "simcore/nav/path.h"
#include "simcore/nav/reachability.h"
#include "simcore/nav/zones.h"

namespace throng {

/// The ground that is open now to those who are exempt from the same volumes, and the routes over
/// it. All of it follows from the pack, the switches and the parked obstacles.
class Ways {
 public:
  /// `archetype` is one of those who use them, or `noIndex` for those who are exempt from nothing.
  Ways(const Pack& pack, const LevelLayout& layout, Index archetype);

  /// Catches up with the switches, and returns whether anything has changed.
  bool follow(const Switches& enabled);

  /// Makes routes go round these obstacles, and no others.
  void goRound(std::span<const Obstacle> parked);
  /// Does a share of the work that `goRound` would for these. It changes no result.
  void prepareToGoRound(std::span<const Obstacle> parked, float share);

  // These know nothing of obstacles.
  const NavGraph& graph() const { return *graph_; }
  const Reachability& reachability() const { return reachability_; }
  const RouteCache& routes() const { return routes_; }
  const LaneGuide& lanes() const { return lanes_; }

  /// Returns null when no obstacle is parked.
  const Detours* detours() const { return detours_.get(); }
  /// Whether a gate, a link or an obstacle closes a way, so that someone could be cut off.
  bool hasClosures() const {
    return graph().hasClosedZones || reachability_.isAnyClosed() ||
           (detours_ && detours_->cutOffGround());
  }
  /// Whether one point can be reached from another, on foot or by links.
  bool connects(const NavPoint& from, const NavPoint& to) const {
    return reachability_.connects(from, to) &&
           !(detours_ && detours_->cutOffGround() && !detours_->connects(from, to));
  }
  Waypoint findWaypoint(const WaypointQuery& query) const;
  /// Returns the route for a walk, and where on it the walk starts. Where obstacles close every
  /// way, it is the route that there would be without them.
  std::pair<std::shared_ptr<const Route>, NavPoint> routeFor(const WaypointQuery& query) const;
  /// Returns the corners of that route after its start, of which the last is the query's target.
  std::vector<Vec3> cornersOf(const WaypointQuery& query) const;
  /// Returns the same with its start, and allocates nothing. It is valid until the next path.
  const Path& pathOf(const WaypointQuery& query);

  /// Returns the `effortOfWay` to a route goal, or `noWay`. The way has no gap that is
  /// narrower than `leastRoom`.
  float effortFrom(const NavPoint& from, Index goal, float leastRoom = 0) const;
  /// Returns the same from the exit of a link lane.
  float effortAfter(Index linkLane, Index goal, float leastRoom) const;

  /// `from` must connect to the goal. The path is valid until the next call.
  const Path& pathTo(Index goal, const NavPoint& from, const RouteLimits& limits = {});
  /// Returns the path along one of the layout's spawn connections, whose ends must connect.
  const Path& pathOfConnection(Index connection);

 private:
  void trace(const WaypointQuery& query, Path& path) const;
  void applyZones(std::vector<ZoneRule> rules);

  const Pack& pack_;
  const LevelLayout& layout_;
  Index archetype_;
  std::vector<ZoneRule> rules_;
  std::optional<std::vector<Bool>> links_;
  std::optional<NavGraph> zoned_;  ///< Set only when zones change the pack's graph.
  const NavGraph* graph_;
  Reachability reachability_;
  EffortTable efforts_;
  RouteCache routes_;
  LaneGuide lanes_;
  std::unique_ptr<Detours> detours_;
  std::unique_ptr<Detours> nextDetours_;  ///< Those that are being prepared.
  Path lastPath_;
  std::vector<std::optional<Path>> connectionPaths_;
};

}  // namespace throng
