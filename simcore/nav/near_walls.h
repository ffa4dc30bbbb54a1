#pragma once

#include <array>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Edges, nearest first, with `noIndex` after the last.
using NearWalls = std::array<Index, 3>;

/// The few walls nearest to a point, of those that face it.
NearWalls findNearWalls(const NavGraph& graph, const NavPoint& point);

}  // namespace throng
