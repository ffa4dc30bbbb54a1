#include "simcore/nav/route_cache.h"

namespace throng {
namespace {

/// A route that shuns a door keeps that door's charts alive, so it counts as this much larger.
constexpr std::size_t detourBytes = std::size_t{64} << 10U;
constexpr std::size_t mostDetours = 64;

}  // namespace

RouteCache::RouteCache(AtlasPtr atlas, std::span<const NavPoint> goals, std::size_t budgetBytes)
    : atlas_(std::move(atlas)), goals_(goals), detours_(mostDetours), routes_(budgetBytes) {}

std::shared_ptr<const Route> RouteCache::routeTo(Index goal, const Door& shunned) const {
  auto route = routes_.find({goal, shunned.post});
  if (!route) {
    route = std::make_shared<Route>(shunned.isSet() ? atlasWithout(shunned) : atlas_, goals_[goal]);
    routes_.add({goal, shunned.post}, route,
                route->byteSize() + (shunned.isSet() ? detourBytes : 0));
  }
  return route;
}

void RouteCache::follow(const NavGraph& graph) {
  atlas_ = std::make_shared<Atlas>(*atlas_, graph);
  detours_.clear();
  routes_.clear();
}

AtlasPtr RouteCache::atlasWithout(const Door& shunned) const {
  AtlasPtr atlas = detours_.find(shunned.post);
  if (!atlas) {
    atlas = std::make_shared<Atlas>(*atlas_, atlas_->graph(), shunned);
    detours_.add(shunned.post, atlas, 1);
  }
  return atlas;
}

}  // namespace throng
