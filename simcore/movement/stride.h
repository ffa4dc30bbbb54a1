#pragma once

#include "simcore/movement/squad.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

struct Surroundings {
  const NavMesh& navMesh;
  const NavGraph& graph;  ///< The navmesh's, with gates as they are now.
  const NeighborGrid& grid;
  Outsiders outsiders;
};

/// Sets the velocity of everyone in the grid whose manner says that it steers now.
void steerBodies(std::span<Body> bodies, const Surroundings& surroundings,
                 const ParallelFor& parallelFor);

void moveBody(Body& body, const Surroundings& surroundings, float seconds);

}  // namespace throng
