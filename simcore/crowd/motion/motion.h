#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// Motion takes each agent to the target that another system has given it. It owns the bodies.

inline const Body& bodyOf(const Simulation& sim, AgentIndex agent) {
  return sim.motion->bodies[agent];
}
/// Returns its point on the navmesh, or on whatever carries it.
inline Vec3 positionOf(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).point.position;
}
inline const Stance& stanceOf(const Simulation& sim, AgentIndex agent) {
  return sim.motion->stances[agent];
}
inline const Target& targetOf(const Simulation& sim, AgentIndex agent) {
  return sim.motion->targets[agent];
}
inline const Glide& glideOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.motion->glides, agent);
}
inline const JamPart& jamPartOf(const Simulation& sim, AgentIndex agent) {
  return sim.motion->jamParts[agent];
}
/// Returns for how long it has walked without getting any nearer to its target.
inline Tick ticksStalled(const Simulation& sim, AgentIndex agent) {
  return sim.motion->progress[agent].stalled;
}
/// The same, with the time for which behaviours have stopped it.
inline Tick ticksWithoutProgress(const Simulation& sim, AgentIndex agent) {
  return ticksStalled(sim, agent) + sim.motion->progress[agent].paused;
}
inline int blockedWayCountOf(const Simulation& sim, AgentIndex agent) {
  const auto& ways = sim.motion->progress[agent].blockedWays;
  return static_cast<int>(std::ssize(ways) - std::ranges::count(ways, noIndex));
}
/// Whether it has just been asked to step aside.
inline bool isMakingWay(const Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  return part.slimness > 0 && sim.tick - part.askedAt < sim.ticksIn(0.5F);
}
/// Whether a vehicle, or someone with a greater `rightOfWay`, has just turned it aside.
inline bool wasJustAskedToGiveWay(const Simulation& sim, AgentIndex agent) {
  return sim.secondsSince(jamPartOf(sim, agent).gaveWayAt) < 0.3F;
}
/// Returns the level's lane that it follows, or `noIndex`.
inline Index followedLaneOf(const Simulation& sim, AgentIndex agent) {
  const Index node = sim.motion->progress[agent].laneNode;
  return node != noIndex ? sim.layout.lanes.nodes()[node].lane : noIndex;
}
inline bool findsPaths(const Simulation& sim, AgentIndex agent) {
  return sim.motion->mobilities[agent].findsPaths;
}
inline bool passesThroughWalls(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).movementMode == MovementMode::Anywhere;
}
/// Whether a link, a seat or the game moves it, so that it does not steer.
inline bool isCarried(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).movementMode >= MovementMode::Carried;
}
inline bool isTaken(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).movementMode == MovementMode::Taken;
}

/// Returns where its feet are drawn.
Vec3 feetOf(const Simulation& sim, AgentIndex agent);
/// Returns the nearest point of the navmesh, for an agent who may have left it.
NavPoint footingOf(const Simulation& sim, AgentIndex agent);
/// Returns its speed when unhindered: its walk, or its run in a panic.
float paceOf(const Simulation& sim, AgentIndex agent);
/// Returns the goal of the route to its target, or `noIndex`.
Index routeGoalOfTarget(const Simulation& sim, AgentIndex agent);
/// Returns where it walks to first: its mark, the next link on its way, or else its target.
Target legOf(const Simulation& sim, AgentIndex agent);
/// Returns the metres of navmesh that a gap needs for its body. It is 0 for all but wide bodies.
float leastRoomFor(const Simulation& sim, AgentIndex agent);
/// Returns what its route keeps out of: gaps that are too narrow, ways that it has found blocked,
/// and the front of the queue that it is to join.
RouteLimits limitsOf(const Simulation& sim, AgentIndex agent);
/// Returns its leg as a question for `Ways`.
WaypointQuery walkOf(const Simulation& sim, AgentIndex agent);
/// Whether its target is within `distance`, with no wall or floor between.
bool isNearTarget(const Simulation& sim, AgentIndex agent, float distance);
/// Whether others have kept it from moving for a second.
bool isHeldUp(const Simulation& sim, AgentIndex agent);
/// Returns the ground at the end of a straight walk, which is invalid if a wall is in the way.
NavPoint walkFrom(const Simulation& sim, const NavGraph& graph, const NavPoint& start, Vec2 offset);

void setTarget(Simulation& sim, AgentIndex agent, const Target& target);
/// Keeps the target, and changes only how the walk to it ends.
void setApproach(Simulation& sim, AgentIndex agent, Approach approach);
/// Makes the agent find its way afresh.
void resetProgress(Simulation& sim, AgentIndex agent);
/// Counts one more tick spent just outside its destination, and returns the total.
Tick countTickKeptOut(Simulation& sim, AgentIndex agent);
/// Makes it look for a new way at once if a gate has closed just ahead. Safe on many threads.
void checkWayAhead(Simulation& sim, AgentIndex agent);

/// Makes it look for a new way if an obstacle has been parked in its own.
void noticeDetours(Simulation& sim, AgentIndex agent);

/// Gives a new agent its body. Its origin must be set.
void startBody(Simulation& sim, AgentIndex agent, const NavPoint& point);
/// Moves an agent who has only just appeared.
void placeBody(Simulation& sim, AgentIndex agent, const NavPoint& point);
void setFacing(Simulation& sim, AgentIndex agent, Vec2 facing);
/// Bodies with the same number, other than 0, do not keep their distance from each other.
void setBodyGroup(Simulation& sim, AgentIndex agent, std::uint32_t group);
/// Sets the feet on the level's geometry, if the archetype asks for that.
void traceGround(Simulation& sim, AgentIndex agent);
/// Stops an agent who has died or gone.
void haltBody(Simulation& sim, AgentIndex agent);

// The game's own hand. These take an agent off any seat or link at once.

/// From here until `putDown`, the agent goes only where `carryTo` puts it.
void pickUp(Simulation& sim, AgentIndex agent);
/// `facing` may be zero, for the way that it faces already.
void carryTo(Simulation& sim, AgentIndex agent, Vec3 feet, Vec2 velocity, Vec2 facing);
/// Stands the agent on a point of the navmesh.
void putDown(Simulation& sim, AgentIndex agent, const NavPoint& point);

// Marks, which is how behaviours move an agent. The way to one takes no links.

inline const Mark& markOf(const Simulation& sim, AgentIndex agent) {
  return rowOrDefault(sim.motion->marks, agent);
}
inline bool hasMark(const Simulation& sim, AgentIndex agent) {
  return markOf(sim, agent).spot.isValid();
}
bool isAtMark(const Simulation& sim, AgentIndex agent, float distance = 0.12F);
/// Returns false, and leaves the agent with no mark, if it cannot walk there.
bool setMark(Simulation& sim, AgentIndex agent, Mark mark);
void clearMark(Simulation& sim, AgentIndex agent);
/// Returns what the agent is going round, or null.
const KeepOut* keepOutAhead(const Simulation& sim, AgentIndex agent);

// Bumps.

/// Returns null unless a player has just run into the agent.
const Stumble* stumbleOf(const Simulation& sim, AgentIndex agent);
/// Whether it has been knocked down, and has yet to stand again.
bool isDown(const Simulation& sim, AgentIndex agent);
/// Finds those whom a player runs into. The grid must be up to date.
void noticeBumps(Simulation& sim);

// Gliding, which is how links and seats move an agent.

/// Whether it is between the take-off and the landing of a link that is jumped.
bool isInAir(const Simulation& sim, AgentIndex agent);
/// From here until `land`, the agent does not steer.
void takeOff(Simulation& sim, AgentIndex agent, const NavPoint& landing);
void land(Simulation& sim, AgentIndex agent);
/// Starts a stage that takes the agent from where it is. With no `facing`, it keeps the last.
void glideTo(Simulation& sim, AgentIndex agent, RideStage stage, Vec3 to, Tick end,
             std::optional<Vec2> facing = {});
/// Puts off the rest of the present stage by one tick.
void delayGlide(Simulation& sim, AgentIndex agent);
void setLanding(Simulation& sim, AgentIndex agent, const NavPoint& landing);
/// Starts a stage at a walk, facing the way that it goes.
void walkOff(Simulation& sim, AgentIndex agent, RideStage stage, Vec3 to, float speed);

// The phases that move everyone by one tick. The grid must hold them as they were at its
// start. Those who have only just spawned are not in it, and set off in the next tick.

/// Works out where each wants to go.
void guideAgents(Simulation& sim);
/// Gives the right of way to those who have been held up longest, and moves others out of it.
void settleJams(Simulation& sim);
/// Sets their velocities, so that they avoid one another.
void steerAgents(Simulation& sim);
/// Moves and turns them, and advances their animation.
void moveAgents(Simulation& sim);

void declareMotion(Simulation& sim);
/// Puts everyone on this pack's ground. Links and seats must have mended who is on them.
void mendMotion(Simulation& sim, RestoreContext& restore);

}  // namespace throng
