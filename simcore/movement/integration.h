#pragma once

#include "simcore/movement/steering_batch.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

struct Surroundings {
  const NavGraph& graph;
  const NeighborGrid& grid;
  std::span<const PlayerBody> players;
  const ObstacleGrid& obstacles;
  float bakedRadius;  ///< How far the navmesh keeps from walls.
};

/// Sets the velocity of each agent in the grid whose steering tuning says that it steers now.
void steerBodies(std::span<Body> bodies, const Surroundings& surroundings,
                 const ParallelFor& parallelFor);

/// `remainder` is what rounding has kept back from the body's earlier steps. Far from the origin a
/// float's resolution is a good part of a step, and the body would otherwise go at a false speed.
void moveBody(Body& body, Vec2& remainder, const NavMesh& navMesh, const NavGraph& graph,
              float seconds);

}  // namespace throng
