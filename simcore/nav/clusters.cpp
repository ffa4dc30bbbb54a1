#include "simcore/nav/clusters.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "simcore/base/bounds.h"
#include "simcore/base/hash.h"

namespace throng {
namespace {

constexpr std::size_t mostPolygons = 96;

/// Halves the polygons across their longest extent until each part is small enough.
void split(const NavGraph& graph, std::span<Index> polygons, std::vector<std::span<Index>>& parts) {
  if (polygons.size() <= mostPolygons) {
    parts.push_back(polygons);
    return;
  }
  Bounds bounds;
  for (const Index polygon : polygons) {
    bounds.include(graph.polygons[polygon].centre);
  }
  // Few portals join one floor to another, so height counts for more.
  const Vec3 size = bounds.size() * Vec3(1, 4, 1);
  const int across = size.x > size.z ? 0 : 2;
  const int axis = size.y > size[across] ? 1 : across;
  const auto keyOf = [&](Index polygon) {
    return std::pair(graph.polygons[polygon].centre[axis], polygon);
  };
  const std::size_t half = polygons.size() / 2;
  std::ranges::nth_element(polygons, polygons.begin() + std::ssize(polygons) / 2, {}, keyOf);
  for (const std::span<Index> part : {polygons.first(half), polygons.subspan(half)}) {
    // Each C++ library leaves a half in an order of its own.
    if (part.size() <= mostPolygons) {
      std::ranges::sort(part, {}, keyOf);
    }
    split(graph, part, parts);
  }
}

std::vector<Index> islandsOf(const NavGraph& graph) {
  std::vector<Index> islands(graph.polygons.size());
  std::ranges::transform(graph.polygons, islands.begin(), &NavPolygon::island);
  return islands;
}

std::uint64_t shapeOf(const NavGraph& graph, const Cluster& cluster,
                      const std::vector<Index>& places) {
  struct Portal {
    Vec3 middle;
    Vec2 inward;
    Index twin;
  };
  Hasher shape;
  for (Index place = 0; place < std::ssize(cluster.portals); ++place) {
    const NavEdge& portal = graph.edges[cluster.portals[place]];
    const Index twin = place < cluster.borderCount ? noIndex : places[portal.twin];
    shape.add(Portal{portal.middle(), portal.inward, twin});
  }
  return shape.value();
}

}  // namespace

Clusters::Clusters(const NavGraph& graph) : Clusters(graph, islandsOf(graph)) {}

Clusters::Clusters(const NavGraph& graph, const std::vector<Index>& groups)
    : ofPolygon(graph.polygons.size()), placeOfPortal(graph.edges.size(), noIndex) {
  std::map<Index, std::vector<Index>> members;
  auto last = members.end();
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    last = members.try_emplace(last, groups[polygon]);
    last->second.push_back(polygon);
  }
  std::vector<std::span<Index>> parts;
  for (auto& [group, polygons] : members) {
    split(graph, polygons, parts);
  }
  for (Index part = 0; part < std::ssize(parts); ++part) {
    for (const Index polygon : parts[part]) {
      ofPolygon[polygon] = part;
    }
  }
  for (Index part = 0; part < std::ssize(parts); ++part) {
    Cluster& cluster = all.emplace_back();
    for (const Index polygon : parts[part]) {
      std::ranges::copy_if(graph.edgesOf(polygon), std::back_inserter(cluster.portals),
                           [&](Index edge) { return graph.edges[edge].twin != noIndex; });
    }
    const auto inner = std::ranges::stable_partition(cluster.portals, [&](Index portal) {
      return ofPolygon[graph.edges[portal].neighbor] != part;
    });
    cluster.borderCount = static_cast<Index>(cluster.portals.size() - inner.size());
    cluster.firstBorder = std::exchange(borderCount, borderCount + cluster.borderCount);
    for (Index place = 0; place < std::ssize(cluster.portals); ++place) {
      placeOfPortal[cluster.portals[place]] = place;
    }
    cluster.shape = shapeOf(graph, cluster, placeOfPortal);
  }
}

}  // namespace throng
