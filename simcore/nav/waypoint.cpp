#include "simcore/nav/waypoint.h"

#include <array>
#include <optional>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Metres of navmesh. A portal from wall to wall that is no wider than this is a door.
constexpr float widestDoor = 2.7F;
/// Metres. A target farther off than this is not worth testing for a straight walk.
constexpr float longestStraightWalk = 40;

/// The next portals of a route.
class Corridor {
 public:
  Corridor(const NavGraph& graph, const Route& route, const NavPoint& from) {
    Index portal = route.firstPortal(graph, from);
    for (; portal != noIndex && size_ < portals_.size(); portal = route.portalAfter(portal)) {
      portals_[size_++] = &graph.edges[portal];
    }
    reachesGoal_ = portal == noIndex;
  }

  std::span<const NavEdge* const> portals() const { return {portals_.data(), size_}; }

  /// `goal`, or the last portal that was looked at when the goal lies beyond it.
  Vec2 farEnd(Vec2 goal) const { return reachesGoal_ ? goal : flat(portals().back()->middle()); }

 private:
  std::array<const NavEdge*, 20> portals_{};
  std::size_t size_ = 0;
  bool reachesGoal_ = false;
};

/// The directions from a point that pass between all the posts given so far.
class Funnel {
 public:
  explicit Funnel(Vec2 apex) : apex_(apex) {}

  /// Adds a post on the positive (1) or negative (-1) side. When no direction is left, the way
  /// bends round the tightest post of the other side, which is returned.
  std::optional<Vec2> addPost(Vec2 post, float side) {
    std::optional<Vec2>& own = side > 0 ? positive_ : negative_;
    const std::optional<Vec2>& other = side > 0 ? negative_ : positive_;
    if (own && cross(*own - apex_, post - apex_) * side > 0) {
      return std::nullopt;
    }
    if (other && cross(*other - apex_, post - apex_) * side < 0) {
      return other;
    }
    own = post;
    return std::nullopt;
  }

  Vec2 aimToward(Vec2 end) {
    const std::optional<Vec2> corner = addPost(end, 1);
    return corner ? *corner : addPost(end, -1).value_or(end);
  }

 private:
  Vec2 apex_;
  std::optional<Vec2> positive_;
  std::optional<Vec2> negative_;
};

/// The classic string pull, which is always a straight walk but grazes every corner.
Vec2 tautAim(const Corridor& corridor, Vec2 from, Vec2 end) {
  Funnel funnel(from);
  for (const NavEdge* portal : corridor.portals()) {
    if (distanceToSegment(from, portal->start, portal->end) < 0.01F) {
      continue;
    }
    const Vec2 inset = limitLength((portal->end - portal->start) * 0.25F, 0.05F);
    if (const auto corner = funnel.addPost(portal->end - inset, 1)) {
      return *corner;
    }
    if (const auto corner = funnel.addPost(portal->start + inset, -1)) {
      return *corner;
    }
  }
  return funnel.aimToward(end);
}

/// Like `tautAim`, but it keeps clear of walls, and ignores the ends of portals that stand in open
/// ground. So it may cut across polygons outside the corridor, and has to be checked.
Vec2 roomyAim(const Corridor& corridor, Vec2 from, Vec2 end, float clearance) {
  Funnel funnel(from);
  for (const NavEdge* portal : corridor.portals()) {
    const float room = std::min(clearance, 0.4F * glm::distance(portal->start, portal->end));
    for (const float side : {1.0F, -1.0F}) {
      const Vec2 post = side > 0 ? portal->end : portal->start;
      if (!(side > 0 ? portal->endsAtWall : portal->startsAtWall)) {
        continue;
      }
      const Vec2 away = perpendicular(unitOr(post - from, {0, 0})) * -side;
      if (const auto corner = funnel.addPost(post + away * room, side)) {
        return *corner;
      }
    }
  }
  return funnel.aimToward(end);
}

bool isDoor(const NavEdge* portal) {
  return portal->startsAtWall && portal->endsAtWall &&
         lengthSquared(portal->end - portal->start) <= square(widestDoor);
}

}  // namespace

Waypoint findWaypoint(const NavGraph& graph, const Route& route, const NavPoint& from,
                      const NavPoint& target, float clearance) {
  const Corridor corridor(graph, route, from);
  const Vec2 here = flat(from.position);
  Waypoint waypoint{.aim = flat(target.position)};

  const auto portals = corridor.portals();
  const auto door = std::ranges::find_if(portals, isDoor);
  if (door != portals.end()) {
    waypoint.hasDoor = true;
    waypoint.doorExit = flat((*(std::find_if_not(door, portals.end(), isDoor) - 1))->middle());
  }

  waypoint.isFinal = glm::distance(here, waypoint.aim) < longestStraightWalk &&
                     canWalkStraight(graph, from, target);
  if (waypoint.isFinal) {
    return waypoint;
  }
  const Vec2 end = corridor.farEnd(flat(route.goal().position));
  waypoint.aim = roomyAim(corridor, here, end, clearance);
  const Vec2 stop = walkStraight(graph, from.polygon, here, waypoint.aim).point;
  if (glm::distance(stop, waypoint.aim) > 0.25F * clearance) {
    waypoint.aim = tautAim(corridor, here, end);
  }
  return waypoint;
}

}  // namespace throng
