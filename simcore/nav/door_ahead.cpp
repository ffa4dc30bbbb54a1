#include "simcore/nav/door_ahead.h"

#include <array>

namespace throng {
namespace {

/// How far from a door, in metres, the corner that an agent rounds to reach it may be.
constexpr float jambDepth = 0.6F;

/// The first segments of the shortest line through a corridor.
class Line {
 public:
  Line(const Corridor& corridor, const NavPoint& from, PathCorner corner)
      : points_{from.position, corner.point.position} {
    while (!corner.isEnd && size_ < points_.size()) {
      corner = corridor.cornerAfter(corner);
      points_[size_++] = corner.point.position;
    }
  }

  /// Returns the door and the distance to it. The door is unset when the line does not cross it.
  DoorAhead doorThrough(Door door) const {
    float distance = 0;
    for (std::size_t end = 1; end < size_; ++end) {
      const Vec2 stretch = flat(points_[end] - points_[end - 1]);
      if (const auto share = door.line().crossingOf(points_[end - 1], points_[end])) {
        if (cross(stretch, door.end - door.start) < 0) {
          std::swap(door.start, door.end);
        }
        return {door, distance + *share * glm::length(stretch)};
      }
      distance += glm::length(stretch);
    }
    return {};
  }

 private:
  std::array<Vec3, 8> points_;
  std::size_t size_ = 2;
};

}  // namespace

DoorAhead findDoorAhead(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                        const PathCorner& aim) {
  std::optional<Line> line;
  DoorAhead doorAhead;
  for (const NavEdge* portal : corridor.portals()) {
    for (const Index post : {portal->twin, graph.edges[portal->twin].twin}) {
      const Door door = Door::at(graph, post);
      if (!door.isSet()) {
        continue;
      }
      const DoorAhead next = (line ? *line : line.emplace(corridor, from, aim)).doorThrough(door);
      if (next.door.isSet() && (!doorAhead.door.isSet() || next.distance < doorAhead.distance)) {
        doorAhead = next;
      }
    }
  }
  const float toAim = glm::distance(flat(from.position), flat(aim.point.position));
  return doorAhead.distance <= toAim + jambDepth ? doorAhead : DoorAhead();
}

}  // namespace throng
