#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// Marks which ends of a polygon's edges touch a wall, and measures the room at its posts. The
/// polygon's near walls must already be listed.
void markCorners(NavGraph& graph, Index polygon);

}  // namespace throng
