#pragma once

#include "simcore/nav/carver.h"
#include "simcore/nav/reachability.h"
#include "simcore/nav/route_cache.h"
#include "simcore/nav/waypoint.h"

namespace throng {

/// The ways round obstacles that stand still. It takes points and goals of the whole graph.
class Detours {
 public:
  /// What detours are made from. It must all outlive them.
  struct Ground {
    const NavMesh& navMesh;
    const NavGraph& graph;
    std::span<const NavPoint> goals;
    float margin;  ///< The metres that people's middles keep from an obstacle.
  };

  /// They cannot be used until `buildUpTo(1)`.
  Detours(const Ground& ground, std::vector<Obstacle> obstacles);
  Detours(const Detours&) = delete;
  Detours& operator=(const Detours&) = delete;

  /// Does the work up to a share of it, so that it can be spread over several ticks. It saves time
  /// by what the routes of the whole graph, and the detours that are in use, have worked out.
  void buildUpTo(float share, const RouteCache& whole, const Detours* present);
  void followLinks(std::span<const LinkLane> linkLanes, std::span<const Bool> enabled);

  const std::vector<Obstacle>& obstacles() const { return obstacles_; }
  /// Whether the obstacles have cut any ground off from the rest.
  bool cutOffGround() const { return cutOffGround_; }
  bool covers(const NavPoint& point) const { return carved_.isInHole[carved_.pieceAt(point)] != 0; }
  /// Returns the nearest point that no obstacle covers.
  NavPoint uncovered(const NavPoint& point) const;
  /// Whether one point can be reached from another, on foot or by links.
  bool connects(const NavPoint& from, const NavPoint& to) const;
  bool canWalkStraight(const NavPoint& from, Vec2 to) const;

  /// Returns the route for a walk, and where on it the walk starts. The route is null if obstacles
  /// close every way on foot.
  std::pair<std::shared_ptr<const Route>, NavPoint> routeFor(const WaypointQuery& query) const;
  /// Returns nothing if obstacles close every way on foot.
  std::optional<Waypoint> findWaypoint(const WaypointQuery& query) const;

 private:
  /// Returns the same walk over the carved graph, if there is one.
  std::optional<WaypointQuery> carve(WaypointQuery query) const;
  void buildStage(int stage, const RouteCache& whole, const Detours* present);
  void findIslands();
  void gatherClusters(const RouteCache& whole);
  void reuseFields(const RouteCache& whole, const Detours* present);
  /// Builds this stage's share of the flow fields and the routes.
  void search(std::size_t stagesLeft);

  Ground ground_;
  std::vector<Obstacle> obstacles_;

  // What one stage leaves for the next.
  int stagesDone_ = 0;
  std::uint64_t usesAtStart_ = 0;
  std::optional<Carver> carver_;
  std::vector<Index> touched_;
  std::optional<Clusters> clusters_;
  std::vector<std::pair<Index, RouteLimits>> routesInUse_;

  CarvedGraph carved_;
  bool cutOffGround_ = false;
  std::vector<NavPoint> goals_;
  std::shared_ptr<ClusterGraph> clusterGraph_;
  std::optional<RouteCache> routes_;
  Reachability reachability_;
};

}  // namespace throng
