#pragma once

#include <memory>
#include <span>

#include "simcore/base/lru_cache.h"
#include "simcore/nav/route.h"

namespace throng {

/// Caches routes to numbered goals, building each on first use. Its contents never change a result.
class RouteCache {
 public:
  static constexpr std::size_t defaultBudget = std::size_t{48} << 20U;

  RouteCache(ClusterGraphPtr clusterGraph, std::span<const NavPoint> goals,
             std::size_t budgetBytes = defaultBudget);

  /// Returns the number of a goal in the middle of a polygon, for a route to anywhere in it.
  Index goalOfPolygon(Index polygon) const { return static_cast<Index>(goals_.size()) + polygon; }
  bool isGoalOfPolygon(Index goal) const { return goal >= std::ssize(goals_); }
  NavPoint pointOf(Index goal) const;

  // Any number of threads may call these two at once.
  std::shared_ptr<const Route> routeTo(Index goal, const RouteLimits& limits = {}) const;
  ClusterGraphPtr clusterGraphWithin(const RouteLimits& limits) const;

  std::uint64_t uses() const { return routes_.uses(); }
  /// Returns the numbered goals and the limits of the routes that have been asked for since `uses`
  /// gave this count.
  std::vector<std::pair<Index, RouteLimits>> routesUsedSince(std::uint64_t uses) const;

  /// Switches to a graph whose gates or costs have changed, and drops the cached routes.
  void follow(const NavGraph& graph);

 private:
  ClusterGraphPtr clusterGraph_;
  std::span<const NavPoint> goals_;
  // Both are keyed by the limits' key.
  mutable LruCache<std::uint64_t, ClusterGraph> limitedGraphs_;
  mutable LruCache<std::pair<Index, std::uint64_t>, Route> routes_;
};

}  // namespace throng
