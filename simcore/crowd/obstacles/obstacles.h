#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The game's obstacles, and the solid parts of the prefabs that it has placed. People steer round
// all of them, and routes go round those that have stood still for a moment.

inline std::span<const Obstacle> obstaclesOf(const Simulation& sim) {
  return sim.obstacleGrid.all();
}

/// Returns the nearest point to one of the navmesh's that no parked obstacle covers for an agent.
NavPoint clearOfObstacles(const Simulation& sim, AgentIndex agent, const NavPoint& point);

/// These replace the obstacles that were given before.
void setObstacles(Simulation& sim, std::span<const Obstacle> obstacles);
/// Notes which obstacles stand still, and moves the routes over to them.
void parkObstacles(Simulation& sim);

void declareObstacles(Simulation& sim);
/// Brings the grid and the routes into line with the state. The switches must have been followed.
void followObstacles(Simulation& sim);
void mendObstacles(Simulation& sim, const RestoreContext& restore);

}  // namespace throng
