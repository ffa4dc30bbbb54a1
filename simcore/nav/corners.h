#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Notes which ends of a polygon's edges touch a wall, and measures the room at its posts. The
/// polygon must have its near walls.
void markCorners(NavGraph& graph, Index polygon);

}  // namespace throng
