#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Where a walk over the navmesh ended.
struct WalkEnd {
  Vec2 point{0};
  Index polygon = noIndex;
  const NavEdge* wall = nullptr;  ///< The wall that stopped the walk short, or null.
};

/// Walks in a straight line from `from`, which is in `polygon`, until `to` or the first wall.
WalkEnd walkStraight(const NavGraph& graph, Index polygon, Vec2 from, Vec2 to);

/// Fills `portals` with the first portals that a straight walk crosses, and returns their count.
std::size_t listPortalsOfWalk(const NavGraph& graph, const NavPoint& from, Vec2 to,
                              std::span<const NavEdge*> portals);

/// Returns the length of a straight walk in metres, weighted by the cost of the ground under it.
float costOfWalk(const NavGraph& graph, const NavPoint& from, Vec2 to);

/// Walks like `walkStraight`, but slides along the walls that it meets. Meant for short steps.
WalkEnd walkSliding(const NavGraph& graph, Index polygon, Vec2 from, Vec2 to);

/// Whether a straight walk from one point arrives at the other, on its floor.
bool canWalkStraight(const NavGraph& graph, const NavPoint& from, const NavPoint& to);

/// Moves a point on a polygon's outline slightly inward, so that rounding cannot put it outside.
Vec2 nudgeInside(const NavGraph& graph, Index polygon, Vec2 point);

}  // namespace throng
