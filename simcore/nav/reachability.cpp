#include "simcore/nav/reachability.h"

#include <map>

namespace throng {
namespace {

std::set<Index> islandsFrom(Index start, const std::map<Index, std::set<Index>>& hops) {
  std::set<Index> reached = {start};
  for (std::vector<Index> open = {start}; !open.empty();) {
    const auto onward = hops.find(open.back());
    open.pop_back();
    if (onward != hops.end()) {
      std::ranges::copy_if(onward->second, std::back_inserter(open),
                           [&](Index island) { return reached.insert(island).second; });
    }
  }
  return reached;
}

}  // namespace

Reachability::Reachability(const NavGraph& graph, std::span<const LinkLane> linkLanes,
                           std::span<const Bool> enabled)
    : graph_(&graph) {
  const auto groundOf = [&](const NavPoint& point) { return graph.polygons[point.polygon]; };
  const auto canBeTaken = [&](const LinkLane& linkLane) {
    return (enabled.empty() || enabled[linkLane.link]) && !groundOf(linkLane.entry).isClosed &&
           !groundOf(linkLane.exit).isClosed;
  };
  std::map<Index, std::set<Index>> hops;
  for (const LinkLane& linkLane : linkLanes) {
    if (canBeTaken(linkLane)) {
      hops[groundOf(linkLane.entry).island].insert(groundOf(linkLane.exit).island);
    }
  }
  for (const LinkLane& linkLane : linkLanes) {
    isAnyClosed_ |= !canBeTaken(linkLane);
    ways_.push_back({linkLane.entry, canBeTaken(linkLane)
                                         ? islandsFrom(groundOf(linkLane.exit).island, hops)
                                         : std::set<Index>()});
  }
}

bool Reachability::connects(const NavPoint& from, const NavPoint& to) const {
  if (graph_->connects(from, to)) {
    return true;
  }
  return to.isValid() && !graph_->polygons[to.polygon].isClosed &&
         std::ranges::any_of(ways_, [&](const Way& way) {
           return graph_->connects(from, way.entry) &&
                  way.islands.contains(graph_->polygons[to.polygon].island);
         });
}

}  // namespace throng
