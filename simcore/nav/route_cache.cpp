#include "simcore/nav/route_cache.h"

namespace throng {

const Route& RouteCache::require(const NavGraph& graph, Index goal, const NavPoint& point) {
  Entry& entry = entries_[goal];
  entry.lastRound = round_;
  if (!entry.route) {
    entry.route = std::make_unique<Route>(graph, point);
    byteSize_ += entry.route->byteSize();
  }
  return *entry.route;
}

void RouteCache::trim() {
  constexpr std::size_t budget = std::size_t{64} << 20U;
  for (auto entry = entries_.begin(); byteSize_ > budget && entry != entries_.end(); ++entry) {
    if (entry->route && entry->lastRound != round_) {
      byteSize_ -= entry->route->byteSize();
      entry->route.reset();
    }
  }
  ++round_;
}

}  // namespace throng
