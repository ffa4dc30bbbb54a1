#pragma once

#include <memory>
#include <vector>

#include "simcore/nav/route.h"

namespace throng {

/// Routes to numbered goals, made when first needed. What it holds never changes a result.
class RouteCache {
 public:
  explicit RouteCache(std::size_t goalCount) : entries_(goalCount) {}

  /// Gives the route, and makes sure that `at(goal)` works until the next `trim`.
  const Route& require(const NavGraph& graph, Index goal, const NavPoint& point);

  const Route& at(Index goal) const { return *entries_[goal].route; }

  /// When over its budget, drops the routes that were not required since the last call.
  void trim();

  /// For when the graph has changed.
  void clear() { *this = RouteCache(entries_.size()); }

 private:
  struct Entry {
    std::unique_ptr<const Route> route;
    std::uint64_t lastRound = 0;
  };

  std::vector<Entry> entries_;
  std::uint64_t round_ = 0;
  std::size_t byteSize_ = 0;
};

}  // namespace throng
