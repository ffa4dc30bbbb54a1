#include "simcore/nav/near_walls.h"

namespace throng {
namespace {

bool blocks(const NavGraph& graph, const NavEdge& edge, const NavPoint& point) {
  const bool isWayOutOfGate = edge.isClosed && graph.polygons[point.polygon].isClosed;
  const float height = edge.startHeight == edge.endHeight ? edge.startHeight
                                                          : edge.nearestTo(flat(point.position)).y;
  return edge.isWall() && !isWayOutOfGate && std::abs(height - point.position.y) < 1.2F;
}

}  // namespace

float findNearWalls(const NavGraph& graph, const NavPoint& point, NearWalls& walls) {
  walls.fill(noIndex);
  std::array<float, std::tuple_size_v<NearWalls>> squaredDistances;
  squaredDistances.fill(square(NavGraph::nearWallReach));
  for (const Index index : graph.wallsNear(point.polygon)) {
    const NavEdge& edge = graph.edges[index];
    const Vec2 offset = flat(point.position) - edge.start;
    const float depth = glm::dot(offset, edge.inward);
    const float along = cross(offset, edge.inward);
    const float squaredDistance =
        square(depth) + square(std::max({-along, along - edge.length, 0.0F}));
    if (squaredDistance < squaredDistances.back() && depth > -0.01F && blocks(graph, edge, point)) {
      std::size_t rank = walls.size() - 1;
      for (; rank > 0 && squaredDistance < squaredDistances[rank - 1]; --rank) {
        walls[rank] = walls[rank - 1];
        squaredDistances[rank] = squaredDistances[rank - 1];
      }
      walls[rank] = index;
      squaredDistances[rank] = squaredDistance;
    }
  }
  return std::sqrt(squaredDistances.front());
}

}  // namespace throng
