#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// The ground along a line through a point, from wall to wall.
struct CrossSection {
  float width = 0;
  Vec2 roomierSide{0};  ///< The direction along it in which the wall is farther.
  float roomThere = 0;
};

/// Returns the narrowest cross-section through a point, looking up to `reach` to each side.
CrossSection narrowestAt(const NavGraph& graph, const NavPoint& point, float reach);

}  // namespace throng
