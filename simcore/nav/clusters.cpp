#include "simcore/nav/clusters.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "simcore/base/bounds.h"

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
  std::ranges::sort(polygons, {}, [&](Index polygon) {
    return std::pair(graph.polygons[polygon].centre[axis], polygon);
  });
  split(graph, polygons.first(polygons.size() / 2), parts);
  split(graph, polygons.subspan(polygons.size() / 2), parts);
}

}  // namespace

Clusters::Clusters(const NavGraph& graph)
    : ofPolygon(graph.polygons.size()), placeOfPortal(graph.edges.size(), noIndex) {
  std::map<Index, std::vector<Index>> islands;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    islands[graph.polygons[polygon].island].push_back(polygon);
  }
  std::vector<std::span<Index>> parts;
  for (auto& [island, polygons] : islands) {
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
  }
}

}  // namespace throng
