#include "simcore/crowd/ways.h"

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
  if (rules != rules_) {
    applyZones(std::move(rules));
  }
  links_ = enabled.links;
  reachability_ = Reachability(graph(), layout_.linkLanes, *links_);
  return true;
}

float Ways::effortFrom(const NavPoint& from, Index goal, float leastRoom) const {
  if (!graph().connects(from, layout_.routeGoals[goal])) {
    return noWay;
  }
  const auto route = routes_.routeTo(goal, RouteLimits(leastRoom));
  return leastRoom == 0 || route->firstStep(from).remaining < noWay ? effortOfWay(*route, from)
                                                                    : noWay;
}

float Ways::effortAfter(Index linkLane, Index goal, float leastRoom) const {
  if (leastRoom > 0) {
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
}

}  // namespace throng
