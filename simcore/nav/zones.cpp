#include "simcore/nav/zones.h"

#include "simcore/nav/corners.h"

namespace throng {
namespace {

std::span<const Index> polygonsOf(const NavGraph& graph, std::uint64_t zone) {
  const auto found = graph.zones.find(zone);
  return found != graph.zones.end() ? found->second : std::span<const Index>();
}

/// Returns the direction of the part of a line that is nearest to a point.
Vec2 directionNear(std::span<const Vec3> line, Vec3 point) {
  const auto distanceTo = [&](std::size_t end) {
    const float share = shareAlong(flat(point), flat(line[end - 1]), flat(line[end]));
    return glm::distance(point, glm::mix(line[end - 1], line[end], share));
  };
  const std::size_t end =
      std::ranges::min(std::views::iota(std::size_t{1}, line.size()), {}, distanceTo);
  return unitOr(flat(line[end] - line[end - 1]), {0, 0});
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

void listWaysOutOfGates(NavGraph& graph) {
  const auto isClosed = [&](Index polygon) { return graph.polygons[polygon].isClosed; };
  std::vector<bool> isListed(graph.polygons.size());
  for (Index first = 0; first < std::ssize(graph.polygons); ++first) {
    if (!isClosed(first) || isListed[first]) {
      continue;
    }
    const std::vector<Index> reached = graph.flood(
        first, [&](const NavEdge& portal) { return isClosed(graph.edges[portal.twin].neighbor); });
    std::set<Index> islands;
    for (const Index polygon : reached | std::views::filter(std::not_fn(isClosed))) {
      islands.insert(graph.polygons[polygon].island);
    }
    for (const Index polygon : reached | std::views::filter(isClosed)) {
      isListed[polygon] = true;
      for (const Index island : islands) {
        graph.waysOutOfGates.emplace(polygon, island);
      }
    }
  }
}

}  // namespace

void findIslands(NavGraph& graph) {
  graph.numberIslands();
  graph.waysOutOfGates.clear();
  if (graph.hasClosedZones) {
    listWaysOutOfGates(graph);
  }
}

void applyZoneRules(NavGraph& graph, const NavGraph& baked, std::span<const ZoneRule> rules) {
  graph.polygons = baked.polygons;
  graph.edges = baked.edges;
  graph.posts = baked.posts;
  graph.waysOutOfGates.clear();
  graph.flows.clear();
  graph.hasClosedZones = false;
  graph.hasCosts = false;
  for (const ZoneRule& rule : rules) {
    for (const Index index : polygonsOf(baked, rule.key)) {
      NavPolygon& polygon = graph.polygons[index];
      polygon.isClosed |= rule.isClosed;
      polygon.cost = std::clamp(polygon.cost * rule.cost, 1e-3F, 1e4F);
      graph.hasClosedZones |= rule.isClosed;
      graph.hasCosts |= rule.cost != 1 || !rule.flow.empty();
      if (!rule.flow.empty()) {
        graph.flows.resize(graph.polygons.size(), Vec2(0));
        graph.flows[index] =
            limitLength(graph.flows[index] + directionNear(rule.flow, polygon.centre), 1);
      }
    }
  }
  if (!graph.hasClosedZones) {
    return;
  }
  closePortals(graph);
  findIslands(graph);
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    if (std::ranges::any_of(graph.wallsNear(polygon),
                            [&](Index wall) { return graph.edges[wall].isClosed; })) {
      markCorners(graph, polygon);
    }
  }
}

}  // namespace throng
