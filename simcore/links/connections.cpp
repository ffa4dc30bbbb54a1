#include "simcore/links/connections.h"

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

Connections::Connections(const NavGraph& graph, std::span<const Transit> transits,
                         std::span<const Bool> enabled)
    : graph_(&graph) {
  const auto groundOf = [&](const NavPoint& point) { return graph.polygons[point.polygon]; };
  const auto canBeTaken = [&](const Transit& transit) {
    return (enabled.empty() || enabled[transit.link]) && !groundOf(transit.entry).isClosed &&
           !groundOf(transit.exit).isClosed;
  };
  std::map<Index, std::set<Index>> hops;
  for (const Transit& transit : transits) {
    if (canBeTaken(transit)) {
      hops[groundOf(transit.entry).island].insert(groundOf(transit.exit).island);
    }
  }
  for (const Transit& transit : transits) {
    isAnyClosed_ |= !canBeTaken(transit);
    ways_.push_back({transit.entry, canBeTaken(transit)
                                        ? islandsFrom(groundOf(transit.exit).island, hops)
                                        : std::set<Index>()});
  }
}

bool Connections::connects(const NavPoint& from, const NavPoint& to) const {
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
