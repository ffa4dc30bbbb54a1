#pragma once

#include "simcore/nav/lane_network.h"
#include "simcore/nav/route_cache.h"

namespace throng {

/// For each node of the lanes, the cost of the best way on to one goal, and the node that comes
/// next. There is none where it is best to leave the lanes.
using LaneField = std::vector<NextHop>;

/// Finds the best ways along the lanes, over the ground of a `RouteCache`.
class LaneGuide {
 public:
  LaneGuide(const LaneNetwork& network, const RouteCache& routes)
      : network_(network), routes_(routes) {}

  /// Must be called first, and whenever the routes' graph changes.
  void follow(const NavGraph& graph);
  /// Any number of threads may call this at once. The cache behind it never changes a result.
  std::shared_ptr<const LaneField> fieldTo(Index goal) const;

 private:
  LaneField makeField(const Route& route) const;

  const LaneNetwork& network_;
  const RouteCache& routes_;
  std::vector<float> hopCosts_;
  mutable LruCache<Index, LaneField> fields_{std::size_t{32} << 20U};
};

}  // namespace throng
