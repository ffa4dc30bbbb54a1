#include "simcore/crowd/ways.h"

#include "simcore/nav/walk.h"
#include "simcore/pack/level_rules.h"

namespace throng {

Ways::Ways(const Pack& pack, const LevelLayout& layout, Index archetype)
    : pack_(pack),
      layout_(layout),
      archetype_(archetype),
      graph_(&pack.navMesh->graph()),
      efforts_(layout.routeGoals.size(), layout.linkLanes.size()),
      routes_(pack.navMesh->clusterGraph(), layout.routeGoals),
      lanes_(layout.lanes, routes_),
      connectionPaths_(layout.spawnConnections.size()) {
  lanes_.follow(graph());
}

bool Ways::follow(const Switches& enabled) {
  std::vector<ZoneRule> rules = zoneRulesOf(pack_, enabled.volumes, archetype_);
  if (rules == rules_ && enabled.links == links_) {
    return false;
  }
  links_ = enabled.links;
  if (rules != rules_) {
    applyZones(std::move(rules));
  }
  reachability_ = Reachability(graph(), layout_.linkLanes, *links_);
  if (detours_) {
    detours_->followLinks(layout_.linkLanes, *links_);
  }
  return true;
}

void Ways::prepareToGoRound(std::span<const Obstacle> parked, float share) {
  // A gap must be a little wider than a body for people to think of using it.
  constexpr float elbowRoom = 0.1F;
  if (parked.empty()) {
    return;
  }
  if (!nextDetours_ || !std::ranges::equal(nextDetours_->obstacles(), parked)) {
    nextDetours_ =
        std::make_unique<Detours>(Detours::Ground{*pack_.navMesh, graph(), layout_.routeGoals,
                                                  pack_.settings.agentRadius + elbowRoom},
                                  std::vector(parked.begin(), parked.end()));
  }
  nextDetours_->buildUpTo(share, routes_, detours_.get());
}

void Ways::goRound(std::span<const Obstacle> parked) {
  if (detours_ ? std::ranges::equal(detours_->obstacles(), parked) : parked.empty()) {
    return;
  }
  prepareToGoRound(parked, 1);
  detours_ = parked.empty() ? nullptr : std::move(nextDetours_);
  if (detours_) {
    detours_->followLinks(layout_.linkLanes, *links_);
  }
  efforts_.forget();
}

Waypoint Ways::findWaypoint(const WaypointQuery& query) const {
  const std::optional<Waypoint> round = detours_ ? detours_->findWaypoint(query) : std::nullopt;
  return round ? *round : throng::findWaypoint(graph(), routes_, query);
}

std::pair<std::shared_ptr<const Route>, NavPoint> Ways::routeFor(const WaypointQuery& query) const {
  if (detours_) {
    if (auto round = detours_->routeFor(query); round.first) {
      return round;
    }
  }
  return {routes_.routeTo(query.goal, query.limits), query.from};
}

void Ways::trace(const WaypointQuery& query, Path& path) const {
  if (query.goal != noIndex && graph().connects(query.from, routes_.pointOf(query.goal))) {
    const auto [route, start] = routeFor(query);
    path.traceTo(query.target, *route, start);
  } else {
    path.goStraight(query.from, query.target);
  }
}

const Path& Ways::pathOf(const WaypointQuery& query) {
  trace(query, lastPath_);
  return lastPath_;
}

std::vector<Vec3> Ways::cornersOf(const WaypointQuery& query) const {
  Path path;
  trace(query, path);
  const auto corners = path.corners().subspan(1) | std::views::transform(&NavPoint::position);
  return {corners.begin(), corners.end()};
}

float Ways::effortFrom(const NavPoint& from, Index goal, float leastRoom) const {
  const NavPoint end = routes_.pointOf(goal);
  if (!graph().connects(from, end)) {
    return noWay;
  }
  const WaypointQuery walk{
      .from = from, .target = end, .goal = goal, .limits = RouteLimits(leastRoom)};
  const auto [route, start] = detours_ ? detours_->routeFor(walk) : routeFor(walk);
  return route && (leastRoom == 0 || route->firstStep(start).remaining < noWay)
             ? effortOfWay(*route, start)
             : noWay;
}

float Ways::effortAfter(Index linkLane, Index goal, float leastRoom) const {
  if (leastRoom > 0 || routes_.isGoalOfPolygon(goal)) {
    return effortFrom(layout_.linkLanes[linkLane].exit, goal, leastRoom);
  }
  return efforts_.find(linkLane, goal,
                       [&] { return effortFrom(layout_.linkLanes[linkLane].exit, goal); });
}

const Path& Ways::pathTo(Index goal, const NavPoint& from, const RouteLimits& limits) {
  lastPath_.trace(*routes_.routeTo(goal, limits), from);
  return lastPath_;
}

const Path& Ways::pathOfConnection(Index connection) {
  if (!connectionPaths_[connection]) {
    const Connection& ends = layout_.spawnConnections[connection];
    connectionPaths_[connection] = pathTo(ends.to, layout_.routeGoals[ends.from]);
  }
  return *connectionPaths_[connection];
}

void Ways::applyZones(std::vector<ZoneRule> rules) {
  rules_ = std::move(rules);
  if (!zoned_) {
    zoned_ = pack_.navMesh->graph();
  }
  applyZoneRules(*zoned_, pack_.navMesh->graph(), rules_);
  graph_ = &*zoned_;
  routes_.follow(*zoned_);
  lanes_.follow(*zoned_);
  std::ranges::fill(connectionPaths_, std::nullopt);
  efforts_.forget();
  nextDetours_.reset();
  if (detours_) {
    prepareToGoRound(detours_->obstacles(), 1);
    detours_ = std::move(nextDetours_);
  }
}

}  // namespace throng
