#pragma once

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

  /// Returns the route to a goal. Any number of threads may call it at once.
  std::shared_ptr<const Route> routeTo(Index goal, const Door& shunned = {}) const;

  /// Switches to a graph whose gates or costs have changed, and drops the cached routes.
  void follow(const NavGraph& graph);

 private:
  ClusterGraphPtr clusterGraphWithout(const Door& shunned) const;

  ClusterGraphPtr clusterGraph_;
  std::span<const NavPoint> goals_;
  mutable LruCache<Index, ClusterGraph> shunningGraphs_;     ///< Keyed by the door's post.
  mutable LruCache<std::pair<Index, Index>, Route> routes_;  ///< Keyed by goal and post.
};

}  // namespace throng
