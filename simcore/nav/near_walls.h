#pragma once

#include <array>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Indices of wall edges, nearest first, with `noIndex` after the last.
using NearWalls = std::array<Index, 3>;

/// Finds the few nearest walls that face a point. Returns the metres to the nearest, or the search
/// radius when there is none.
float findNearWalls(const NavGraph& graph, const NavPoint& point, NearWalls& walls);

}  // namespace throng
