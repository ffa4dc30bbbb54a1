#include "simcore/nav/walk.h"

#include <limits>

namespace throng {
namespace {

/// Returns the edge through which a line leaves a polygon, or the nearest miss when rounding makes
/// the line miss the polygon. Returns null for a line of no length.
const NavEdge* exitEdge(std::span<const NavEdge> outline, Vec2 from, Vec2 direction) {
  const NavEdge* exit = nullptr;
  float leastMiss = std::numeric_limits<float>::max();
  for (const NavEdge& edge : outline) {
    const float startSide = cross(direction, edge.start - from);
    const float endSide = cross(direction, edge.end - from);
    const float miss = std::max(startSide, -endSide);
    if (endSide > startSide && miss < leastMiss) {
      exit = &edge;
      leastMiss = miss;
    }
  }
  return exit;
}

Vec2 crossingPoint(const NavEdge& edge, Vec2 from, Vec2 direction) {
  const float startSide = cross(direction, edge.start - from);
  const float endSide = cross(direction, edge.end - from);
  const float share = std::clamp(startSide / (startSide - endSide), 0.0F, 1.0F);
  return edge.start + (edge.end - edge.start) * share;
}

/// Calls `onLeave(polygon, portal)` for each portal that the line passes through.
template <class OnLeave>
WalkEnd walk(const NavGraph& graph, Index polygon, Vec2 from, Vec2 to, OnLeave onLeave) {
  const WalkEnd start{from, polygon};
  const Vec2 direction = to - from;
  for (std::size_t crossed = 0; crossed <= graph.polygons.size(); ++crossed) {
    const NavEdge* exit = exitEdge(graph.outlineOf(polygon), from, direction);
    if (exit == nullptr) {
      break;
    }
    if (cross(exit->end - exit->start, to - exit->start) >= 0) {
      return {to, polygon};
    }
    if (exit->isWall()) {
      return {nudgeInside(graph, polygon, crossingPoint(*exit, from, direction)), polygon, exit};
    }
    onLeave(polygon, *exit);
    polygon = exit->neighbor;
  }
  return start;
}

}  // namespace

WalkEnd walkStraight(const NavGraph& graph, Index polygon, Vec2 from, Vec2 to) {
  return walk(graph, polygon, from, to, [](Index /*polygon*/, const NavEdge& /*portal*/) {});
}

std::size_t listPortalsOfWalk(const NavGraph& graph, const NavPoint& from, Vec2 to,
                              std::span<const NavEdge*> portals) {
  std::size_t count = 0;
  walk(graph, from.polygon, flat(from.position), to, [&](Index /*polygon*/, const NavEdge& portal) {
    if (count < portals.size()) {
      portals[count++] = &portal;
    }
  });
  return count;
}

float costOfWalk(const NavGraph& graph, const NavPoint& from, Vec2 to) {
  const Vec2 start = flat(from.position);
  Vec2 reached = start;
  float cost = 0;
  const WalkEnd end =
      walk(graph, from.polygon, start, to, [&](Index polygon, const NavEdge& portal) {
        const Vec2 crossing = crossingPoint(portal, start, to - start);
        cost += graph.costOfStep(polygon, crossing - reached, glm::distance(reached, crossing));
        reached = crossing;
      });
  return cost + graph.costOfStep(end.polygon, to - reached, glm::distance(reached, to));
}

WalkEnd walkSliding(const NavGraph& graph, Index polygon, Vec2 from, Vec2 to) {
  constexpr int mostSlides = 2;
  WalkEnd end = walkStraight(graph, polygon, from, to);
  for (int slide = 0; slide < mostSlides && end.wall != nullptr; ++slide) {
    const Vec2 along = perpendicular(end.wall->inward);
    to = end.point + along * glm::dot(to - end.point, along);
    end = walkStraight(graph, end.polygon, end.point, to);
  }
  return end;
}

bool canWalkStraight(const NavGraph& graph, const NavPoint& from, const NavPoint& to) {
  const WalkEnd end = walkStraight(graph, from.polygon, flat(from.position), flat(to.position));
  if (end.wall != nullptr) {
    return false;
  }
  if (end.polygon == to.polygon) {
    return true;
  }
  // A point on an outline belongs to every polygon that meets there.
  return std::ranges::any_of(graph.outlineOf(end.polygon),
                             [&](const NavEdge& edge) { return edge.isNear(to.position, 0.01F); });
}

Vec2 nudgeInside(const NavGraph& graph, Index polygon, Vec2 point) {
  constexpr float hair = 0.002F;
  return point + limitLength(flat(graph.polygons[polygon].centre) - point, hair);
}

}  // namespace throng
