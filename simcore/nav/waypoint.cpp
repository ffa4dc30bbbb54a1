#include "simcore/nav/waypoint.h"

#include "simcore/nav/corridor.h"
#include "simcore/nav/door_ahead.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// A target more than this many metres away is not worth testing for a straight walk.
constexpr float longestStraightWalk = 100;
/// An agent finds a new waypoint after this many metres, even with nothing in the way.
constexpr float longestRange = 6;

/// The metres that every agent keeps from a post, and the fraction of the room beside the post that
/// the outermost lane adds.
constexpr float cornerMargin = 0.25F;
constexpr float cornerSpread = 0.3F;
constexpr float doorMargin = 0.108F;
constexpr float doorSpread = 0.497F;
/// An agent at a door aims at least this many metres through it.
constexpr float doorLead = 0.891F;

/// Whether going straight to a point costs no more than following the corridor as far as `last`,
/// and then going to it.
bool isWorthCutting(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                    const PathCorner& last, Vec2 point) {
  float cost = 0;
  PathCorner corner{from};
  while (!corner.isEnd && (last.isEnd || corner.portalsPassed < last.portalsPassed)) {
    const PathCorner next = corridor.cornerAfter(corner);
    cost += costOfWalk(graph, corner.point, flat(next.point.position));
    corner = next;
  }
  constexpr float slack = 0.1F;
  return costOfWalk(graph, from, point) <= cost + costOfWalk(graph, corner.point, point) + slack;
}

bool isInSight(const NavGraph& graph, const RouteCache& routes, const WaypointQuery& query,
               const NavPoint& point) {
  return canWalkStraight(graph, query.from, point) &&
         (query.limits.isEmpty() ||
          routes.clusterGraphWithin(query.limits)->allowsWalk(query.from, point.position));
}

/// Returns the corner to aim at. A corridor is only one of many paths across open ground, so its
/// bends there are cut.
PathCorner farthestCornerInSight(const NavGraph& graph, const RouteCache& routes,
                                 const Corridor& corridor, const WaypointQuery& query) {
  PathCorner best = corridor.cornerAfter({query.from});
  for (PathCorner corner = best; corner.isInOpenGround;) {
    corner = corridor.cornerAfter(corner);
    if (isInSight(graph, routes, query, corner.point) &&
        (!graph.hasCosts ||
         isWorthCutting(graph, corridor, query.from, corner, flat(corner.point.position)))) {
      best = corner;
    }
  }
  return best;
}

/// Sets the waypoint's veer from the posts within `reach`. Posts on opposite sides cancel out.
void veerRoundPosts(const NavGraph& graph, std::span<const NavEdge* const> portals,
                    const WaypointQuery& query, float reach, Waypoint& waypoint) {
  const Vec2 here = flat(query.from.position);
  const Vec2 direction = unitOr(waypoint.aim - here, {0, 0});
  // A dense stream takes the whole width, or the corner would choke it.
  const float share =
      glm::mix(cornerSpread * square(query.lane), 0.978F * query.lane, query.crowding);
  const auto pushFrom = [&](Index post, float side) {
    const float room = graph.posts[post].room;
    const Vec2 point = graph.edges[post].start;
    const float ahead = glm::dot(point - here, direction);
    const float aside = side * cross(direction, point - here);
    // An agent does not swerve hard from a corner that it only passes.
    const bool isTurnedRound = lengthSquared(point - waypoint.aim) < square(0.5F);
    const float mostSpread = isTurnedRound ? room : aside + 0.2F * ahead - cornerMargin;
    const float spread = std::clamp(mostSpread, 0.0F, share * room);
    // An agent whose target is beside a corner has to come near the corner in the end.
    const float clearance = std::min({cornerMargin + query.limits.leastRoom() / 2 + spread,
                                      (0.6F + 0.25F * query.crowding) * room,
                                      0.5F * glm::distance(point, flat(query.target.position))});
    if (room == 0 || ahead <= 0 || ahead >= reach || aside < -0.1F || aside >= clearance) {
      return 0.0F;
    }
    waypoint.range = std::min(waypoint.range, ahead / 3 + 0.1F);
    return (clearance - aside) / std::max({ahead, clearance, 0.6F});
  };
  float fromPositive = 0;
  float fromNegative = 0;
  for (const NavEdge* portal : portals) {
    fromPositive = std::max(fromPositive, pushFrom(portal->twin, 1));
    fromNegative = std::max(fromNegative, pushFrom(graph.edges[portal->twin].twin, -1));
  }
  waypoint.veer = fromNegative - fromPositive;
}

/// Returns the offset to the usable part of the door, or to the aim when the line there clears both
/// doorposts. With a `lead`, the agent turns square to the door as it approaches.
Vec2 wayThroughDoor(const Waypoint& waypoint, Vec2 here, float lane, float lead) {
  const Door& door = waypoint.door;
  const float width = glm::distance(door.start, door.end);
  const Vec2 along = (door.end - door.start) / width;
  const Vec2 through = -perpendicular(along);
  const Vec2 toAim = waypoint.aim - here;
  const float depth = glm::dot(door.start - here, through);
  const float own = glm::dot(here - door.start, along);
  const float crossing = own + glm::dot(toAim, along) * std::max(depth, 0.0F) /
                                   std::max({glm::dot(toAim, through), depth, 0.01F});
  const float margin = std::min(doorMargin + doorSpread * lane * width, width / 2);
  const float usable = std::clamp(crossing, margin, width - margin);
  if (usable == crossing && glm::dot(toAim, through) > depth + lead) {
    return toAim;
  }
  // Two agents beside the posts, facing the wall, would otherwise block each other for ever.
  if (const float outside = std::max(-own, own - width); outside > 0 && depth > 0) {
    lead = std::min(lead, depth * std::abs(usable - own) / outside);
  }
  return along * (usable - own) + through * std::max(depth, lead);
}

bool canMakeForDoor(const NavGraph& graph, const WaypointQuery& query, const Waypoint& waypoint) {
  const Vec2 here = flat(query.from.position);
  const Vec2 way =
      limitLength(wayThroughDoor(waypoint, here, query.lane, 0), DoorAhead::noticeDistance);
  const bool isBefore =
      cross(waypoint.door.end - waypoint.door.start, here - waypoint.door.start) >= 0;
  return isBefore && walkStraight(graph, query.from.polygon, here, here + way).wall == nullptr;
}

Waypoint waypointAt(const NavGraph& graph, const Corridor& corridor, const WaypointQuery& query,
                    const PathCorner& corner, bool isFinal) {
  Waypoint waypoint{.aim = flat(corner.point.position), .range = longestRange, .isFinal = isFinal};
  const Vec2 here = flat(query.from.position);
  float reach = glm::distance(here, waypoint.aim) + 0.1F;
  if (!isFinal) {
    waypoint.range = std::min(waypoint.range, reach / 3);
  }
  if (const DoorAhead doorAhead = findDoorAhead(graph, corridor, query.from, corner);
      doorAhead.door.isSet()) {
    waypoint.range = std::min(waypoint.range, doorAhead.distance / 2 + 0.1F);
    if (doorAhead.distance < DoorAhead::noticeDistance) {
      waypoint.door = doorAhead.door.narrowedBy(query.limits.leastRoom());
      waypoint.makesForDoor = canMakeForDoor(graph, query, waypoint);
      reach = waypoint.makesForDoor ? std::min(reach, doorAhead.distance - 1) : reach;
    }
  }
  veerRoundPosts(graph, corridor.portals().first(corner.portalsPassed), query, reach, waypoint);
  // In the crowd at a door, a wide veer from its post would lead away from it.
  if (waypoint.door.isSet() && query.crowding > 0.5F &&
      glm::distance(here, waypoint.door.middle()) < 1.2F) {
    waypoint.veer = std::clamp(waypoint.veer, -0.3F, 0.3F);
  }
  return waypoint;
}

Waypoint straightWaypoint(const NavGraph& graph, const WaypointQuery& query, const NavPoint& point,
                          bool isFinal) {
  const Corridor corridor(graph, query.from, point);
  return waypointAt(graph, corridor, query,
                    {.point = point, .portalsPassed = corridor.portals().size(), .isEnd = true},
                    isFinal);
}

}  // namespace

Waypoint findWaypoint(const NavGraph& graph, const RouteCache& routes, const WaypointQuery& query) {
  const NavPoint& from = query.from;
  const NavPoint& target = query.target;
  const bool isTargetInSight =
      glm::distance(from.position, target.position) < longestStraightWalk &&
      isInSight(graph, routes, query, target);
  if (isTargetInSight && !graph.hasCosts) {
    return straightWaypoint(graph, query, target, true);
  }
  const Corridor corridor(*routes.routeTo(query.goal, query.limits), from);
  if (isTargetInSight &&
      isWorthCutting(graph, corridor, from, {.isEnd = true}, flat(target.position))) {
    return straightWaypoint(graph, query, target, true);
  }
  return waypointAt(graph, corridor, query, farthestCornerInSight(graph, routes, corridor, query),
                    false);
}

std::optional<Waypoint> waypointStraightTo(const NavGraph& graph, const RouteCache& routes,
                                           const WaypointQuery& query, const NavPoint& point) {
  return point.isValid() && isInSight(graph, routes, query, point)
             ? std::optional(straightWaypoint(graph, query, point, false))
             : std::nullopt;
}

Vec2 directionToward(const Waypoint& waypoint, Vec2 here, float lane) {
  const Vec2 ahead =
      waypoint.makesForDoor ? wayThroughDoor(waypoint, here, lane, doorLead) : waypoint.aim - here;
  return unitOr(ahead + perpendicular(ahead) * waypoint.veer, {0, 0});
}

}  // namespace throng
