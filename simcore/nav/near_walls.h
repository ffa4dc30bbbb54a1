#pragma once

#include <array>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Edges, nearest first, with `noIndex` after the last.
using NearWalls = std::array<Index, 3>;

/// Finds the few walls nearest to a point, of those that face it. Gives the metres to the nearest,
/// or as far as it looks.
float findNearWalls(const NavGraph& graph, const NavPoint& point, NearWalls& walls);

}  // namespace throng
