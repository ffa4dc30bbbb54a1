#pragma once

#include "simcore/crowd/motion/jam_solver.h"

namespace throng {

// People step out of the way of vehicles, and of those whose `rightOfWay` is greater.

/// The strip of ground that something is about to move along.
struct Sweep {
  Vec2 front;  ///< The middle of its leading edge.
  Vec2 direction;
  float halfWidth;  ///< With the gap that people leave beside it.
  float speed;
};

/// How many seconds ahead people see that they are in the way.
constexpr float givingWayHorizon = 4;

inline Vec2 intendedVelocityOf(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).intent.direction * bodyOf(sim, agent).intent.speed;
}

/// Returns the metres of a step that an agent could take before a wall.
float roomFor(const Simulation& sim, AgentIndex agent, Vec2 step);

struct Dodge {
  Vec2 velocity;
  bool hasRoom;  ///< Whether the walls let it get right out of the strip.
};

/// Returns how an agent gets clear of a sweep in time, or nothing if it will be anyway. Where
/// walls are near, it can do without the outermost `gap` of the sweep's width.
std::optional<Dodge> dodgeOf(const Simulation& sim, AgentIndex agent, const Sweep& sweep,
                             float gap);
/// Gives an agent a velocity for this tick, in place of the one that it meant to have.
void giveWay(Simulation& sim, JamSolver& solver, AgentIndex agent, Vec2 velocity);

void honourRightOfWay(Simulation& sim, JamSolver& solver);
void giveWayToVehicles(Simulation& sim, JamSolver& solver);

}  // namespace throng
