#include "simcore/nav/carved_graph.h"

#include "simcore/nav/walk.h"

namespace throng {

Index CarvedGraph::pieceAt(const NavPoint& point) const {
  Index node = firstCuts[point.polygon];
  if (node == noIndex) {
    return point.polygon;
  }
  while (!cuts[node].isLeaf()) {
    node = cuts[node].behind + (cuts[node].depthOf(flat(point.position)) > 0 ? 1 : 0);
  }
  return cuts[node].piece;
}

NavPoint CarvedGraph::locate(const NavPoint& point) const {
  if (!point.isValid() || firstCuts[point.polygon] == noIndex) {
    return point;
  }
  const Vec2 here = flat(point.position);
  NavPoint best{point.position, pieceAt(point)};
  if (isInHole[best.polygon] == 0) {
    if (!graph.contains(best.polygon, here)) {
      best.position = atHeight(
          nudgeInside(graph, best.polygon, graph.clampInto(best.polygon, here)), point.position.y);
    }
    return best;
  }
  std::array<Index, 64> reached = {best.polygon};
  std::size_t count = 1;
  float least = std::numeric_limits<float>::max();
  for (std::size_t next = 0; next < count; ++next) {
    for (const Index edge : graph.edgesOf(reached[next])) {
      const Index piece = beyond[edge];
      const Vec3 rim = graph.edges[edge].nearestTo(here);
      const float distance = glm::distance(flat(rim), here);
      if (piece == noIndex || distance >= least) {
        continue;
      }
      if (isInHole[piece] == 0) {
        least = distance;
        best = {atHeight(nudgeInside(graph, piece, flat(rim)), rim.y), piece};
      } else if (count < reached.size() &&
                 std::count(reached.begin(), reached.begin() + count, piece) == 0) {
        reached[count++] = piece;
      }
    }
  }
  return best;
}

}  // namespace throng
