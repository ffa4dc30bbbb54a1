#include "simcore/nav/waypoint.h"

#include "simcore/nav/corridor.h"
#include "simcore/nav/passage.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Metres. A target farther off than this is not worth testing for a straight walk.
constexpr float longestStraightWalk = 100;
/// Metres. A walker looks about again after this far, even with nothing in the way.
constexpr float longestRange = 6;

/// Metres that everyone keeps from a post, and the share of the room beside it that the outermost
/// lane adds.
constexpr float cornerMargin = 0.25F;
constexpr float cornerSpread = 0.3F;
constexpr float doorMargin = 0.108F;
constexpr float doorSpread = 0.497F;
/// Metres. Someone at a door aims at least this far through it.
constexpr float doorLead = 0.891F;

/// Whether going straight to a point costs no more than following the corridor as far as `last`,
/// and then going to it.
bool isWorthCutting(const NavGraph& graph, const Corridor& corridor, const NavPoint& from,
                    const Corner& last, Vec2 point) {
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

bool isInSight(const NavGraph& graph, const Wayfarer& wayfarer, const NavPoint& point) {
  return canWalkStraight(graph, wayfarer.from, point) &&
         !wayfarer.shunned.crossingOf(wayfarer.from.position, point.position);
}

/// A corridor is only one of many ways across open ground, so its bends there are cut.
Corner farthestCornerInSight(const NavGraph& graph, const Corridor& corridor,
                             const Wayfarer& wayfarer) {
  Corner best = corridor.cornerAfter({wayfarer.from});
  for (Corner corner = best; corner.isInOpenGround;) {
    corner = corridor.cornerAfter(corner);
    if (isInSight(graph, wayfarer, corner.point) &&
        (!graph.hasCosts ||
         isWorthCutting(graph, corridor, wayfarer.from, corner, flat(corner.point.position)))) {
      best = corner;
    }
  }
  return best;
}

/// Posts on the two sides push against each other. Only those within `reach` count.
void veerRoundPosts(const NavGraph& graph, std::span<const NavEdge* const> portals,
                    const Wayfarer& wayfarer, float reach, Waypoint& waypoint) {
  const Vec2 here = flat(wayfarer.from.position);
  const Vec2 direction = unitOr(waypoint.aim - here, {0, 0});
  // A dense stream takes the whole width, or the corner would choke it.
  const float share =
      glm::mix(cornerSpread * square(wayfarer.lane), 0.978F * wayfarer.lane, wayfarer.crowding);
  const auto pushFrom = [&](Index post, float side) {
    const float room = graph.posts[post].room;
    const Vec2 point = graph.edges[post].start;
    const float ahead = glm::dot(point - here, direction);
    const float aside = side * cross(direction, point - here);
    // Nobody swerves hard from a corner that is only to be passed.
    const bool isTurnedRound = lengthSquared(point - waypoint.aim) < square(0.5F);
    const float mostSpread = isTurnedRound ? room : aside + 0.2F * ahead - cornerMargin;
    const float spread = std::clamp(mostSpread, 0.0F, share * room);
    // Someone who is to stand beside a corner has to come near it in the end.
    const float clearance =
        std::min({cornerMargin + spread, (0.6F + 0.25F * wayfarer.crowding) * room,
                  0.5F * glm::distance(point, flat(wayfarer.target.position))});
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

/// The step to the part of the door that the walker can use, or to its aim when the way there
/// grazes no doorpost. With a `lead`, it turns square to the door as it comes up to it.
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
  // Two who stood beside the posts, facing the wall, would keep each other out for ever.
  if (const float outside = std::max(-own, own - width); outside > 0 && depth > 0) {
    lead = std::min(lead, depth * std::abs(usable - own) / outside);
  }
  return along * (usable - own) + through * std::max(depth, lead);
}

bool canMakeForDoor(const NavGraph& graph, const Wayfarer& wayfarer, const Waypoint& waypoint) {
  const Vec2 here = flat(wayfarer.from.position);
  const Vec2 way =
      limitLength(wayThroughDoor(waypoint, here, wayfarer.lane, 0), Passage::noticeDistance);
  const bool isBefore =
      cross(waypoint.door.end - waypoint.door.start, here - waypoint.door.start) >= 0;
  return isBefore && walkStraight(graph, wayfarer.from.polygon, here, here + way).wall == nullptr;
}

Waypoint waypointAt(const NavGraph& graph, const Corridor& corridor, const Wayfarer& wayfarer,
                    const Corner& corner, bool isFinal) {
  Waypoint waypoint{.aim = flat(corner.point.position), .range = longestRange, .isFinal = isFinal};
  const Vec2 here = flat(wayfarer.from.position);
  float reach = glm::distance(here, waypoint.aim) + 0.1F;
  if (!isFinal) {
    waypoint.range = std::min(waypoint.range, reach / 3);
  }
  if (const Passage passage = findPassage(graph, corridor, wayfarer.from, corner);
      passage.door.isSet()) {
    waypoint.range = std::min(waypoint.range, passage.distance / 2 + 0.1F);
    if (passage.distance < Passage::noticeDistance) {
      waypoint.door = passage.door;
      waypoint.makesForDoor = canMakeForDoor(graph, wayfarer, waypoint);
      reach = waypoint.makesForDoor ? std::min(reach, passage.distance - 1) : reach;
    }
  }
  veerRoundPosts(graph, corridor.portals().first(corner.portalsPassed), wayfarer, reach, waypoint);
  return waypoint;
}

}  // namespace

Waypoint findWaypoint(const NavGraph& graph, const RouteCache& routes, const Wayfarer& wayfarer) {
  const NavPoint& from = wayfarer.from;
  const NavPoint& target = wayfarer.target;
  const auto straightThere = [&] {
    const Corridor corridor(graph, from, target);
    return waypointAt(graph, corridor, wayfarer,
                      {.point = target, .portalsPassed = corridor.portals().size(), .isEnd = true},
                      true);
  };
  const bool isTargetInSight =
      glm::distance(from.position, target.position) < longestStraightWalk &&
      isInSight(graph, wayfarer, target);
  if (isTargetInSight && !graph.hasCosts) {
    return straightThere();
  }
  const Corridor corridor(*routes.routeTo(wayfarer.goal, wayfarer.shunned), from);
  if (isTargetInSight &&
      isWorthCutting(graph, corridor, from, {.isEnd = true}, flat(target.position))) {
    return straightThere();
  }
  return waypointAt(graph, corridor, wayfarer, farthestCornerInSight(graph, corridor, wayfarer),
                    false);
}

Vec2 directionToward(const Waypoint& waypoint, Vec2 here, float lane) {
  const Vec2 ahead =
      waypoint.makesForDoor ? wayThroughDoor(waypoint, here, lane, doorLead) : waypoint.aim - here;
  return unitOr(ahead + perpendicular(ahead) * waypoint.veer, {0, 0});
}

}  // namespace throng
