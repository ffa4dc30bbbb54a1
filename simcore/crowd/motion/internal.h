#pragma once

#include "simcore/crowd/motion/motion.h"

namespace throng {

struct MotionState::Key {};

inline MotionState& ownMotion(Simulation& sim) {
  return sim.motion.edit({});
}

Mobility mobilityFor(const Simulation& sim, AgentIndex agent);

// These write only the agent's own rows, so they are safe on many threads.

/// Sets the agent's intent and steering for the next `seconds`, from its target and its behaviour.
void guide(Simulation& sim, AgentIndex agent, float seconds);
/// Returns for how many ticks, up to `most`, an agent who has just been guided can keep its intent.
Tick ticksToSkip(const Simulation& sim, AgentIndex agent, Tick most);
/// Returns the door that the agent has given up on, if there is one.
Door shunnedDoorOf(const Simulation& sim, AgentIndex agent);
/// Sends a walker who has been held up for long to another door, or turns it aside.
void takeDetour(Simulation& sim, AgentIndex agent, Intent& intent);
/// After a step from `before`, turns the body, sets it on the ground, and notes how far it came.
void followStep(Simulation& sim, AgentIndex agent, Vec3 before);

/// Moves everyone who is carried, the dead too, by one tick.
void carryRiders(Simulation& sim);
/// Returns the velocity that a rider's own legs make.
Vec2 velocityOnFoot(const Simulation& sim, AgentIndex agent);

/// Puts agents who have no ground on the nearest that is of use to them, clear of each other.
void moveToNearestGround(Simulation& sim, std::span<const AgentIndex> agents);

}  // namespace throng
