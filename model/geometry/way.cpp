#include "model/geometry/way.h"

#include "simcore/nav/path.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Adds a straight stretch, which rises and falls with the ground.
void drape(const NavMesh& navMesh, NavPoint from, Vec3 to, std::vector<Vec3>& corners) {
  const Vec3 start = from.position;
  const int steps = std::clamp(static_cast<int>(glm::distance(start, to) * 2), 1, 200);
  for (int step = 1; step <= steps; ++step) {
    const Vec3 aim = glm::mix(start, to, static_cast<float>(step) / static_cast<float>(steps));
    const WalkEnd end = walkSliding(navMesh.graph(), from.polygon, flat(from.position), flat(aim));
    const NavPoint next = navMesh.onGround(end.polygon, end.point);
    if (std::abs(next.position.y - from.position.y) > 0.02F) {
      corners.insert(corners.end(), {from.position, next.position});
    }
    from = next;
  }
  corners.push_back(to);
}

}  // namespace

Way findWay(const NavMesh& navMesh, Vec3 from, Vec3 to) {
  const NavPoint start = navMesh.snap(from);
  const NavPoint goal = navMesh.snap(to);
  if (!start.isValid() || !goal.isValid() || !navMesh.graph().connects(start, goal)) {
    return {{from, to}, true};
  }
  Path path(start, goal);
  if (!canWalkStraight(navMesh.graph(), start, goal)) {
    path.trace(Route(navMesh.atlas(), goal), start);
  }
  std::vector<Vec3> corners = {from};
  for (std::size_t end = 1; end < path.corners().size(); ++end) {
    drape(navMesh, path.corners()[end - 1], path.corners()[end].position, corners);
  }
  corners.push_back(to);
  return {corners, false};
}

}  // namespace throng
