#pragma once

#include "simcore/movement/avoidance.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

// These write only one agent's row and see others only through the grid, so agents can move in
// parallel.

struct Surroundings {
  const NavMesh& navMesh;
  const NavGraph& graph;  ///< The navmesh's, with gates as they are now.
  const NeighborGrid& grid;
  std::span<const PlayerBody> players;
};

struct Steering {
  const Gait& gait;
  bool mindsOthers;
  float seconds;  ///< Until it steers again.
};

/// Sets the agent's velocity, as its intent, its neighbours and the walls allow.
void steerBody(Bodies& bodies, Slot slot, const Surroundings& surroundings,
               const Steering& steering);

void moveBody(Bodies& bodies, Slot slot, const Surroundings& surroundings, float seconds);

}  // namespace throng
