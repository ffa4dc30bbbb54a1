#include "simcore/nav/route_cache.h"

namespace throng {
namespace {

/// A route with limits keeps their flow fields alive, so it counts as this much larger.
constexpr std::size_t limitedGraphBytes = std::size_t{64} << 10U;
constexpr std::size_t mostLimitedGraphs = 64;

}  // namespace

RouteCache::RouteCache(ClusterGraphPtr clusterGraph, std::span<const NavPoint> goals,
                       std::size_t budgetBytes)
    : clusterGraph_(std::move(clusterGraph)),
      goals_(goals),
      limitedGraphs_(mostLimitedGraphs),
      routes_(budgetBytes) {}

NavPoint RouteCache::pointOf(Index goal) const {
  const Index polygon = goal - static_cast<Index>(goals_.size());
  return polygon < 0 ? goals_[goal]
                     : NavPoint{clusterGraph_->graph().polygons[polygon].centre, polygon};
}

std::shared_ptr<const Route> RouteCache::routeTo(Index goal, const RouteLimits& limits) const {
  const std::pair key(goal, limits.key());
  auto route = routes_.find(key);
  if (!route) {
    route = std::make_shared<Route>(clusterGraphWithin(limits), pointOf(goal));
    routes_.add(key, route, route->byteSize() + (limits.isEmpty() ? 0 : limitedGraphBytes));
  }
  return route;
}

ClusterGraphPtr RouteCache::clusterGraphWithin(const RouteLimits& limits) const {
  if (limits.isEmpty()) {
    return clusterGraph_;
  }
  ClusterGraphPtr limited = limitedGraphs_.find(limits.key());
  if (!limited) {
    const ClusterGraphPtr base = limits.barriers().empty()
                                     ? clusterGraph_
                                     : clusterGraphWithin(RouteLimits(limits.leastRoom()));
    limited = std::make_shared<ClusterGraph>(*base, limits);
    limitedGraphs_.add(limits.key(), limited, 1);
  }
  return limited;
}

std::vector<std::pair<Index, RouteLimits>> RouteCache::routesUsedSince(std::uint64_t uses) const {
  std::vector<std::pair<Index, RouteLimits>> latest;
  for (const auto& [key, route] : routes_.usedSince(uses)) {
    if (!isGoalOfPolygon(key.first)) {
      latest.emplace_back(key.first, route->limits());
    }
  }
  return latest;
}

void RouteCache::follow(const NavGraph& graph) {
  clusterGraph_ = std::make_shared<ClusterGraph>(*clusterGraph_, graph);
  limitedGraphs_.clear();
  routes_.clear();
}

}  // namespace throng
