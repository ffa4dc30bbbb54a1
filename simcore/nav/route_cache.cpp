#include "simcore/nav/route_cache.h"

namespace throng {
namespace {

/// A route that shuns a door keeps that door's flow fields alive, so it counts as this much larger.
constexpr std::size_t shunningGraphBytes = std::size_t{64} << 10U;
constexpr std::size_t mostShunningGraphs = 64;

}  // namespace

RouteCache::RouteCache(ClusterGraphPtr clusterGraph, std::span<const NavPoint> goals,
                       std::size_t budgetBytes)
    : clusterGraph_(std::move(clusterGraph)),
      goals_(goals),
      shunningGraphs_(mostShunningGraphs),
      routes_(budgetBytes) {}

std::shared_ptr<const Route> RouteCache::routeTo(Index goal, const Door& shunned) const {
  auto route = routes_.find({goal, shunned.post});
  if (!route) {
    route = std::make_shared<Route>(shunned.isSet() ? clusterGraphWithout(shunned) : clusterGraph_,
                                    goals_[goal]);
    routes_.add({goal, shunned.post}, route,
                route->byteSize() + (shunned.isSet() ? shunningGraphBytes : 0));
  }
  return route;
}

void RouteCache::follow(const NavGraph& graph) {
  clusterGraph_ = std::make_shared<ClusterGraph>(*clusterGraph_, graph);
  shunningGraphs_.clear();
  routes_.clear();
}

ClusterGraphPtr RouteCache::clusterGraphWithout(const Door& shunned) const {
  ClusterGraphPtr clusterGraph = shunningGraphs_.find(shunned.post);
  if (!clusterGraph) {
    clusterGraph = std::make_shared<ClusterGraph>(*clusterGraph_, clusterGraph_->graph(), shunned);
    shunningGraphs_.add(shunned.post, clusterGraph, 1);
  }
  return clusterGraph;
}

}  // namespace throng
