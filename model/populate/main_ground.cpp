#include "model/populate/main_ground.h"

#include <map>
#include <set>

namespace throng::inline model {
namespace {

struct Measured : Island {
  Bounds bounds;
  float height = 0;  ///< The mean.
};

std::vector<Measured> measureIslands(const NavGraph& graph, const Bounds& limits) {
  std::map<Index, Measured> found;
  for (Index index = 0; index < std::ssize(graph.polygons); ++index) {
    const NavPolygon& polygon = graph.polygons[index];
    if (polygon.isClosed || !limits.overlaps({polygon.centre, polygon.centre})) {
      continue;
    }
    Measured& island = found[polygon.island];
    island.number = polygon.island;
    for (const NavEdge& edge : graph.outlineOf(index)) {
      const float area = edge.length * edge.depthOf(flat(polygon.centre)) / 2;
      island.squareMetres += area;
      island.height +=
          (polygon.centre.y - island.height) * area / std::max(island.squareMetres, 1e-6F);
      island.bounds.include(edge.middle());
    }
  }
  std::vector<Measured> islands;
  std::ranges::copy(found | std::views::values, std::back_inserter(islands));
  std::ranges::stable_sort(islands, std::greater(), &Measured::squareMetres);
  return islands;
}

/// Returns the share of an island's rim that is a wall, and not a drop.
float walledShareOf(const NavMesh& navMesh, const NavGraph& graph, Index island) {
  float rim = 1e-6F;
  float walled = 0;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall() && graph.polygons[polygon].island == island) {
        const Vec3 waist = edge.middle() + Vec3(0, 0.8F, 0);
        rim += edge.length;
        walled += navMesh.collisionMesh()->blocks(waist, waist - atHeight(edge.inward, 0))
                      ? edge.length
                      : 0;
      }
    }
  }
  return walled / rim;
}

}  // namespace

Island findMainGround(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
                      std::span<const Vec3> markers) {
  const std::vector<Measured> islands = measureIslands(graph, limits);
  std::set<Index> marked;
  for (const Vec3 marker : markers) {
    if (const NavPoint point = navMesh.snapMarker(marker); point.isValid()) {
      marked.insert(graph.polygons[point.polygon].island);
    }
  }
  const auto isMarked = [&](const Island& island) { return marked.contains(island.number); };
  if (const auto found = std::ranges::find_if(islands, isMarked); found != islands.end()) {
    return *found;
  }
  const auto isRoof = [&](const Measured& upper) {
    const auto liesUnder = [&](const Measured& lower) {
      const Vec3 above = atHeight(flat(lower.bounds.centre()), upper.bounds.centre().y);
      return 3 * lower.squareMetres > islands.front().squareMetres &&
             lower.height < upper.height - 2 && upper.bounds.overlaps({above, above});
    };
    return std::ranges::any_of(islands, liesUnder) &&
           walledShareOf(navMesh, graph, upper.number) < 0.5F;
  };
  const auto found = std::ranges::find_if_not(islands, isRoof);
  return found != islands.end() ? Island(*found) : Island();
}

}  // namespace throng::inline model
