#include "simcore/movement/squad.h"

namespace throng {
namespace {

/// The few walls nearest to a point, of those that face it.
class NearWalls {
 public:
  NearWalls(const NavGraph& graph, const NavPoint& point) {
    for (const Index index : graph.wallsNear(point.polygon)) {
      const NavEdge& edge = graph.edges[index];
      const Vec2 offset = flat(point.position) - edge.start;
      const float depth = glm::dot(offset, edge.inward);
      const float along = cross(offset, edge.inward);
      const float distanceSquared =
          square(depth) + square(std::max({-along, along - edge.length, 0.0F}));
      if (distanceSquared < found_.back().distanceSquared && depth > -0.01F &&
          blocks(graph, edge, point)) {
        add({&edge, distanceSquared});
      }
    }
  }

  /// Nearest first. Null after the last.
  const NavEdge* operator[](std::size_t rank) const { return found_[rank].edge; }

 private:
  struct Found {
    const NavEdge* edge = nullptr;
    float distanceSquared = square(NavGraph::nearWallReach);
  };

  static bool blocks(const NavGraph& graph, const NavEdge& edge, const NavPoint& point) {
    const bool isWayOutOfGate = edge.isClosed && graph.polygons[point.polygon].isClosed;
    const float height = edge.startHeight == edge.endHeight
                             ? edge.startHeight
                             : edge.nearestTo(flat(point.position)).y;
    return edge.isWall() && !isWayOutOfGate && std::abs(height - point.position.y) < 1.2F;
  }

  void add(const Found& wall) {
    std::size_t rank = found_.size() - 1;
    for (; rank > 0 && wall.distanceSquared < found_[rank - 1].distanceSquared; --rank) {
      found_[rank] = found_[rank - 1];
    }
    found_[rank] = wall;
  }

  std::array<Found, Squad::mostWalls> found_;
};

}  // namespace

void Squad::enlist(const Body& body, const Neighbor& neighbor, const NavGraph& graph) {
  const std::size_t lane = size++;
  position.set(lane, neighbor.position);
  velocity.set(lane, body.velocity);
  heading.set(lane, body.heading);
  direction.set(lane, body.intent.direction);
  throughDoor.set(lane, body.intent.throughDoor);
  height[lane] = neighbor.height;
  radius[lane] = body.radius;
  oncoming[lane] = body.oncoming;
  crowding[lane] = body.crowding;
  speed[lane] = body.intent.speed;
  priority[lane] = body.intent.priority;
  urgency[lane] = body.intent.urgency;
  seconds[lane] = body.manner.seconds;
  topSpeed[lane] = body.manner.topSpeed;
  hurry[lane] = body.manner.hurry;
  firmness[lane] = body.manner.firmness;
  careForOthers[lane] = body.manner.careForOthers;
  careForPlayers[lane] = body.manner.careForPlayers;
  slot[lane] = neighbor.slot;
  group[lane] = static_cast<std::int32_t>(body.group);
  isSettling[lane] = body.intent.isSettling ? 1 : 0;
  cell[lane] = neighbor.cell;
  if (body.freedom != Freedom::NavMesh) {
    return;
  }
  const NearWalls near(graph, body.point);
  for (std::size_t rank = 0; rank < mostWalls && near[rank] != nullptr; ++rank) {
    walls[rank].start.set(lane, near[rank]->start - neighbor.position);
    walls[rank].end.set(lane, near[rank]->end - neighbor.position);
    wallCount = std::max(wallCount, rank + 1);
  }
}

void Squad::dismiss(std::span<Body> bodies) {
  for (std::size_t lane = 0; lane < size; ++lane) {
    Body& body = bodies[slot[lane]];
    body.velocity = velocity.at(lane);
    body.heading = heading.at(lane);
    body.oncoming = oncoming[lane];
    body.crowding = crowding[lane];
  }
  std::fill_n(walls.begin(), wallCount, Wall{});
  wallCount = 0;
  size = 0;
}

}  // namespace throng
