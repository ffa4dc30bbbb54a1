#pragma once

#include "simcore/movement/neighbor_grid.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

/// Moves one agent by one tick, as its intent, its neighbours and the walls allow. It writes only
/// that agent's row and sees others only through the grid, so agents can move in parallel.
void takeStride(Bodies& bodies, Slot slot, const NeighborGrid& grid, const NavMesh& navMesh,
                float tickSeconds);

}  // namespace throng
