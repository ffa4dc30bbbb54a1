#include "simcore/nav/waypoint.h"

#include "simcore/nav/corridor.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

using Portals = std::span<const NavEdge* const>;

/// Metres of navmesh. A portal from wall to wall that is no wider than this is a door.
constexpr float widestDoor = 2.7F;
/// Metres. A target farther off than this is not worth testing for a straight walk.
constexpr float longestStraightWalk = 40;

bool isDoor(const NavEdge* portal) {
  return portal->startsAtWall && portal->endsAtWall &&
         lengthSquared(portal->end - portal->start) <= square(widestDoor);
}

/// Whether going straight to a point costs no more than following the corridor as far as `last`,
/// and then going to it. Without cost volumes, it never does cost more.
bool isWorthCutting(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                    const Corner& last, Vec2 point) {
  if (!graph.hasCosts) {
    return true;
  }
  float cost = 0;
  Corner corner{from};
  while (!corner.isEnd && (last.isEnd || corner.portalsPassed < last.portalsPassed)) {
    const Corner next = corridor.cornerAfter(corner);
    cost += costOfWalk(graph, corner.point, flat(next.point.position));
    corner = next;
  }
  constexpr float slack = 0.1F;
  return costOfWalk(graph, from, point) <= cost + costOfWalk(graph, corner.point, point) + slack;
}

/// A corridor is only one of many ways across open ground, so its bends there are cut.
Corner farthestCornerInSight(const NavGraph& graph, const Corridor& corridor,
                             const NavPoint& from) {
  Corner best = corridor.cornerAfter({from});
  for (Corner corner = best; corner.isInOpenGround;) {
    corner = corridor.cornerAfter(corner);
    if (canWalkStraight(graph, from, corner.point) &&
        isWorthCutting(graph, corridor, from, corner, flat(corner.point.position))) {
      best = corner;
    }
  }
  return best;
}

/// Walls on the two sides push against each other, which centres a walker in a door.
float veerRoundPosts(Portals portals, Vec2 from, Vec2 aim, float clearance) {
  const Vec2 direction = unitOr(aim - from, {0, 0});
  const float reach = glm::distance(from, aim) + 0.1F;
  const auto pushFrom = [&](Vec2 post, float side, float room) {
    const float ahead = glm::dot(post - from, direction);
    const float aside = side * cross(direction, post - from);
    return ahead > 0 && ahead < reach && aside > -0.1F ? (room - aside) / std::max(ahead, 0.6F) : 0;
  };
  float fromPositive = 0;
  float fromNegative = 0;
  for (const NavEdge* portal : portals) {
    const float room = std::min(clearance, 0.4F * glm::distance(portal->start, portal->end));
    if (portal->endsAtWall) {
      fromPositive = std::max(fromPositive, pushFrom(portal->end, 1, room));
    }
    if (portal->startsAtWall) {
      fromNegative = std::max(fromNegative, pushFrom(portal->start, -1, room));
    }
  }
  return fromNegative - fromPositive;
}

}  // namespace

Waypoint findWaypoint(const NavGraph& graph, const Route& route, const NavPoint& from,
                      const NavPoint& target, float clearance) {
  const Corridor corridor(graph, route, from);
  const Vec2 here = flat(from.position);
  Portals portals = corridor.portals();
  Waypoint waypoint{.aim = flat(target.position)};

  const auto door = std::ranges::find_if(portals, isDoor);
  if (door != portals.end()) {
    waypoint.hasDoor = true;
    waypoint.doorExit = flat((*(std::find_if_not(door, portals.end(), isDoor) - 1))->middle());
  }

  const float distance = glm::distance(here, waypoint.aim);
  waypoint.isFinal = distance < longestStraightWalk && canWalkStraight(graph, from, target) &&
                     isWorthCutting(graph, corridor, from, {.isEnd = true}, waypoint.aim);
  if (waypoint.isFinal) {
    // Someone who is to stand beside a wall has to come near it in the end.
    clearance *= std::clamp(distance - 1, 0.0F, 1.0F);
  } else {
    const Corner corner = farthestCornerInSight(graph, corridor, from);
    waypoint.aim = flat(corner.point.position);
    portals = portals.first(corner.portalsPassed);
  }
  waypoint.veer = veerRoundPosts(portals, here, waypoint.aim, clearance);
  return waypoint;
}

}  // namespace throng
