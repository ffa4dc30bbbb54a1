#include "simcore/nav/queue_lane.h"

#include "simcore/nav/walk.h"

namespace throng {

std::optional<QueueLane> findQueueLane(const NavGraph& graph, std::span<const NavPoint> places) {
  constexpr float widestLane = 1.6F;  // In metres of navmesh.
  for (Index place = 1; place < std::ssize(places); ++place) {
    const Vec3 back = places[place].position;
    const Vec3 middle = (places[place - 1].position + back) * 0.5F;
    const WalkEnd centre = walkStraight(graph, places[place].polygon, flat(back), flat(middle));
    const Vec2 aside = perpendicular(unitOr(flat(middle - back), {0, 0}));
    const auto wallToward = [&](Vec2 direction) {
      return walkStraight(graph, centre.polygon, centre.point,
                          centre.point + direction * widestLane);
    };
    const WalkEnd left = wallToward(aside);
    const WalkEnd right = wallToward(-aside);
    if (centre.wall == nullptr && left.wall != nullptr && right.wall != nullptr &&
        glm::distance(left.point, right.point) <= widestLane) {
      return QueueLane{{left.point + aside * 0.05F, right.point - aside * 0.05F, middle.y}, place};
    }
  }
  return std::nullopt;
}

}  // namespace throng
