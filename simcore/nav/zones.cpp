#include "simcore/nav/zones.h"

#include "simcore/nav/corners.h"

namespace throng {
namespace {

std::span<const Index> polygonsOf(const NavGraph& graph, std::uint64_t zone) {
  const auto found = graph.zones.find(zone);
  return found != graph.zones.end() ? found->second : std::span<const Index>();
}

void closePortals(NavGraph& graph) {
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (graph.polygons[polygon].isClosed && edge.twin != noIndex) {
        graph.edges[edge.twin].isClosed = !graph.polygons[edge.neighbor].isClosed;
      }
    }
  }
}

}  // namespace

void applyZoneRules(NavGraph& graph, const NavGraph& baked, std::span<const ZoneRule> rules) {
  graph.polygons = baked.polygons;
  graph.edges = baked.edges;
  graph.posts = baked.posts;
  graph.hasClosedZones = false;
  graph.hasCosts = false;
  for (const ZoneRule& rule : rules) {
    for (const Index index : polygonsOf(baked, rule.key)) {
      NavPolygon& polygon = graph.polygons[index];
      polygon.isClosed |= rule.isClosed;
      polygon.cost = std::clamp(polygon.cost * rule.cost, 1e-3F, 1e4F);
      graph.hasClosedZones |= rule.isClosed;
      graph.hasCosts |= rule.cost != 1;
    }
  }
  if (!graph.hasClosedZones) {
    return;
  }
  closePortals(graph);
  graph.numberIslands();
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    if (std::ranges::any_of(graph.wallsNear(polygon),
                            [&](Index wall) { return graph.edges[wall].isClosed; })) {
      markCorners(graph, polygon);
    }
  }
}

}  // namespace throng
