#include "simcore/nav/nav_disc.h"

namespace throng {

NavDisc::NavDisc(const NavGraph& graph, const NavPoint& centre, float radius)
    : centre_(centre), radius_(radius) {
  if (centre.isValid()) {
    polygons_ = graph.flood(centre.polygon, [&](const NavEdge& portal) {
      return distanceToSegment(flat(centre.position), portal.start, portal.end) <= radius;
    });
  }
}

NavPoint NavDisc::at(const NavMesh& navMesh, Vec2 offset) const {
  if (offset == Vec2(0)) {
    return centre_;
  }
  const Vec2 point = flat(centre_.position) + offset;
  for (const Index polygon : polygons_) {
    if (navMesh.graph().contains(polygon, point)) {
      const NavPoint ground = navMesh.onGround(polygon, point);
      if (isOnSameFloor(centre_.position, ground.position)) {
        return ground;
      }
    }
  }
  return {};
}

}  // namespace throng
