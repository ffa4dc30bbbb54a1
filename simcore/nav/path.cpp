#include "simcore/nav/path.h"

#include "simcore/nav/corridor.h"
#include "simcore/nav/walk.h"

namespace throng {

Path::Path(const NavGraph& graph, const Route& route, const NavPoint& from) : corners_{from} {
  // A corridor holds only the next few portals, so a long way takes several.
  for (std::size_t leg = 0; leg < graph.polygons.size(); ++leg) {
    const Corridor corridor(graph, route, corners_.back());
    Corner corner{corners_.back()};
    while (!corner.isEnd) {
      corner = corridor.cornerAfter(corner);
      corners_.push_back(corner.point);
    }
    if (corner.point.polygon == route.goal().polygon &&
        corner.point.position == route.goal().position) {
      break;
    }
  }
}

float Path::length() const {
  float length = 0;
  for (std::size_t end = 1; end < corners_.size(); ++end) {
    length += glm::distance(corners_[end - 1].position, corners_[end].position);
  }
  return length;
}

NavPoint Path::at(const NavMesh& navMesh, float share) const {
  float remaining = share * length();
  for (std::size_t end = 1; end < corners_.size(); ++end) {
    const NavPoint& start = corners_[end - 1];
    const float stretch = glm::distance(start.position, corners_[end].position);
    if (remaining < stretch) {
      const Vec3 point = glm::mix(start.position, corners_[end].position, remaining / stretch);
      if (!start.isValid()) {
        return {point};
      }
      const WalkEnd reached =
          walkStraight(navMesh.graph(), start.polygon, flat(start.position), flat(point));
      return navMesh.onGround(reached.polygon, reached.point);
    }
    remaining -= stretch;
  }
  return corners_.back();
}

}  // namespace throng
