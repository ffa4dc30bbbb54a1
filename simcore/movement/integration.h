#pragma once

#include "simcore/movement/steering_batch.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

struct Surroundings {
  const NavMesh& navMesh;
  const NavGraph& graph;  ///< The navmesh's graph, with gates as they are now.
  const NeighborGrid& grid;
  NonAgents nonAgents;
};

/// Sets the velocity of each agent in the grid whose steering tuning says that it steers now.
void steerBodies(std::span<Body> bodies, const Surroundings& surroundings,
                 const ParallelFor& parallelFor);

void moveBody(Body& body, const Surroundings& surroundings, float seconds);

}  // namespace throng
