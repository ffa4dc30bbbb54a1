#pragma once

#include <cstdint>
#include <vector>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// A few dozen polygons that lie together on one island.
struct District {
  std::vector<Index> portals;  ///< Those of its polygons. The ones that lead out of it come first.
  Index borderCount = 0;       ///< How many lead out.
  Index firstBorder = 0;       ///< In a numbering of all districts' borders.
};

/// A graph, cut up so that a search can cross a whole district in one step.
struct Districts {
  explicit Districts(const NavGraph& graph);

  std::vector<District> all;
  std::vector<Index> ofPolygon;
  std::vector<Index> placeOfPortal;  ///< For each edge, where its district lists it.
  Index borderCount = 0;
};

}  // namespace throng
