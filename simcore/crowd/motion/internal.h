#pragma once

#include "simcore/crowd/motion/motion.h"

namespace throng {

struct MotionState::Key {};

inline MotionState& ownMotion(Simulation& sim) {
  return sim.motion.edit({});
}

constexpr float playerRadius = 0.35F;

/// Whether a jam has set the agent's velocity in the last second.
inline bool wasJustSteered(const Simulation& sim, AgentIndex agent) {
  return sim.secondsSince(jamPartOf(sim, agent).steeredAt) < 1;
}

/// Whether a jam has a hold on the agent, so that it must be guided on every tick.
inline bool isInJam(const Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  return part.heldSince != never || part.slimness > 0 || part.isAway ||
         part.turn.stage != Turn::Stage::None || wasJustSteered(sim, agent);
}

Mobility mobilityFor(const Simulation& sim, AgentIndex agent);

// These write only the agent's own rows, so they are safe on many threads.

/// Sets the agent's intent and steering for the next `seconds`, from its target and its behaviour.
void guide(Simulation& sim, AgentIndex agent, float seconds);
/// Returns for how many ticks, up to `most`, an agent who has just been guided can keep its intent.
Tick ticksToSkip(const Simulation& sim, AgentIndex agent, Tick most);
/// Whether it finds its way by a route, and not in a straight line.
bool followsRoute(const Simulation& sim, AgentIndex agent);
/// Returns a waypoint along a lane, if that is the agent's best way.
std::optional<Waypoint> followLane(Simulation& sim, AgentIndex agent, const WaypointQuery& query);
void forgetLane(Simulation& sim, AgentIndex agent);
/// Counts some ticks of walking. Now and then it measures how much nearer the agent has got, and
/// sends one who is stalled round the narrow ground ahead.
void reviewProgress(Simulation& sim, AgentIndex agent, Tick ticks);
/// Turns the intent toward the next bend of the agent's way round people who stand.
void followWayRound(Simulation& sim, AgentIndex agent, Intent& intent);
/// Turns the intent along the edge of a ring or a frightening place that is in the way.
void goRoundKeepOut(const Simulation& sim, AgentIndex agent, Intent& intent);
/// Returns the intent of someone who is still off balance from a bump.
std::optional<Intent> intentInStumble(const Simulation& sim, AgentIndex agent);
/// Notes that the agent has come to a strait, or has left one.
void noticeStrait(Simulation& sim, AgentIndex agent);
/// Returns the speed that stops it short of a strait whose turn it is not, or infinity.
float speedBeforeTurn(const Simulation& sim, AgentIndex agent);
bool needsWayRound(const Simulation& sim, AgentIndex agent);
void setSlimness(Simulation& sim, AgentIndex agent, float share);
/// Gives the agent a velocity for this tick, in place of its intent.
void steerInJam(Simulation& sim, AgentIndex agent, Vec2 velocity);
/// Sends a walker who is held up at a door to another, if that is quicker.
void considerAnotherDoor(Simulation& sim, AgentIndex agent);
/// After a step from `before`, turns the body, sets it on the ground, and notes how far it came.
void followStep(Simulation& sim, AgentIndex agent, Vec3 before);

void listKeepOuts(Simulation& sim);
/// Keeps passers-by from making for a spot in a ring, and finds ways past rings that are hemmed in.
void leadPastRings(Simulation& sim);
/// Finds a way round rings and people who stand, which rejoins the route so many metres on.
void planWayRound(Simulation& sim, AgentIndex agent, float reach);
/// Settles which of these agents may enter the straits that they are at.
void takeTurns(Simulation& sim, std::span<const AgentIndex> agents);
/// Finds a way round people who stand for the first of these agents who need one.
void planWaysRound(Simulation& sim, std::span<const AgentIndex> agents);
/// Takes from each velocity whatever would carry its agent into a vehicle.
void keepOutOfVehicles(Simulation& sim);
/// Moves everyone who is carried, the dead too, by one tick.
void carryRiders(Simulation& sim);
/// Turns aside someone who is walking into or out of a lift, so that it meets nobody.
void stepRoundOthers(Simulation& sim, AgentIndex agent);
/// Returns the velocity that a rider's own legs make.
Vec2 velocityOnFoot(const Simulation& sim, AgentIndex agent);

/// Puts agents who have no ground on the nearest that is of use to them, clear of each other.
void moveToNearestGround(Simulation& sim, std::span<const AgentIndex> agents);

}  // namespace throng
