#include "simcore/nav/path.h"

#include "simcore/nav/corridor.h"
#include "simcore/nav/walk.h"

namespace throng {

namespace {

/// Visits the corners after `from`, of which the last is the goal.
template <class Visit>
void followRoute(const Route& route, NavPoint from, Visit visit) {
  // A corridor holds only the next few portals, so a long path takes several corridors.
  for (std::size_t leg = 0; leg < route.graph().polygons.size(); ++leg) {
    const Corridor corridor(route, from);
    for (PathCorner corner{from}; !corner.isEnd;) {
      corner = corridor.cornerAfter(corner);
      from = corner.point;
      visit(from);
    }
    if (from.polygon == route.goal().polygon && from.position == route.goal().position) {
      break;
    }
  }
}

}  // namespace

float lengthOfWay(const Route& route, const NavPoint& from) {
  float length = 0;
  Vec3 last = from.position;
  followRoute(route, from, [&](const NavPoint& corner) {
    length += glm::distance(last, corner.position);
    last = corner.position;
  });
  return length;
}

float effortOfWalk(const NavGraph& graph, const NavPoint& from, Vec3 to) {
  const Vec3 step = to - from.position;
  // Stairs slow people, who also dislike them.
  return (graph.hasCosts ? costOfWalk(graph, from, flat(to)) : glm::length(flat(step))) +
         step.y * (step.y > 0 ? 5.0F : -4.0F);
}

float effortOfWay(const Route& route, const NavPoint& from) {
  float effort = 0;
  NavPoint last = from;
  followRoute(route, from, [&](const NavPoint& corner) {
    effort += effortOfWalk(route.graph(), last, corner.position);
    last = corner;
  });
  return effort;
}

void Path::trace(const Route& route, const NavPoint& from) {
  corners_.assign(1, from);
  followRoute(route, from, [&](const NavPoint& corner) { corners_.push_back(corner); });
}

void Path::traceTo(const NavPoint& target, const Route& route, const NavPoint& from) {
  trace(route, from);
  const NavGraph& graph = route.graph();
  const auto seesTarget = [&](const NavPoint& corner) {
    return !graph.hasCosts && isOnSameFloor(corner.position, target.position) &&
           walkStraight(graph, corner.polygon, flat(corner.position), flat(target.position)).wall ==
               nullptr;
  };
  if (const auto last = std::ranges::find_if(corners_, seesTarget); last != corners_.end()) {
    corners_.erase(last + 1, corners_.end());
  }
  corners_.push_back(target);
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
