#include "simcore/nav/passage.h"

#include <array>

namespace throng {
namespace {

/// Metres. The corner that a walker goes round to reach a door may be this far from it.
constexpr float jambDepth = 0.6F;

/// The first stretches of the shortest line through a corridor.
class Line {
 public:
  Line(const Corridor& corridor, const NavPoint& from, Corner corner)
      : points_{from.position, corner.point.position} {
    while (!corner.isEnd && size_ < points_.size()) {
      corner = corridor.cornerAfter(corner);
      points_[size_++] = corner.point.position;
    }
  }

  /// Its door is not set when the line does not go through it.
  Passage passageThrough(Door door) const {
    float distance = 0;
    for (std::size_t end = 1; end < size_; ++end) {
      const Vec2 stretch = flat(points_[end] - points_[end - 1]);
      if (const auto share = door.crossingOf(points_[end - 1], points_[end])) {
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

Passage findPassage(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                    const Corner& aim) {
  std::optional<Line> line;
  Passage passage;
  for (const NavEdge* portal : corridor.portals()) {
    for (const Index post : {portal->twin, graph.edges[portal->twin].twin}) {
      const Door door = Door::at(graph, post);
      if (!door.isSet()) {
        continue;
      }
      const Passage next = (line ? *line : line.emplace(corridor, from, aim)).passageThrough(door);
      if (next.door.isSet() && (!passage.door.isSet() || next.distance < passage.distance)) {
        passage = next;
      }
    }
  }
  const float toAim = glm::distance(flat(from.position), flat(aim.point.position));
  return passage.distance <= toAim + jambDepth ? passage : Passage();
}

}  // namespace throng
