#pragma once

#include <span>

#include "simcore/base/lru_cache.h"
#include "simcore/nav/route.h"

namespace throng {

/// Routes to numbered goals, made when first needed. What it holds never changes a result.
class RouteCache {
 public:
  static constexpr std::size_t defaultBudget = std::size_t{48} << 20U;

  RouteCache(AtlasPtr atlas, std::span<const NavPoint> goals,
             std::size_t budgetBytes = defaultBudget);

  /// Any number of threads may ask at once.
  std::shared_ptr<const Route> routeTo(Index goal, const Door& shunned = {}) const;

  /// For when gates or costs have changed.
  void follow(const NavGraph& graph);

 private:
  AtlasPtr atlasWithout(const Door& shunned) const;

  AtlasPtr atlas_;
  std::span<const NavPoint> goals_;
  mutable LruCache<Index, Atlas> detours_;                   ///< By the door's post.
  mutable LruCache<std::pair<Index, Index>, Route> routes_;  ///< By goal and post.
};

}  // namespace throng
