#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/nav/walk.h"
#include "simcore/pack/level_rules.h"

namespace throng {

Vec3 feetOf(const Simulation& sim, AgentIndex agent) {
  return positionOf(sim, agent) +
         Vec3(0, stanceOf(sim, agent).lift + sim.archetypeOf(agent).groundOffset, 0);
}

NavPoint footingOf(const Simulation& sim, AgentIndex agent) {
  const NavPoint& point = bodyOf(sim, agent).point;
  if (bodyOf(sim, agent).movementMode == MovementMode::NavMesh) {
    return point;
  }
  if (bodyOf(sim, agent).movementMode == MovementMode::Carried) {
    return glideOf(sim, agent).landing;
  }
  const Vec2 nearest = sim.graphOf(agent).clampInto(point.polygon, flat(point.position));
  return {atHeight(nudgeInside(sim.graphOf(agent), point.polygon, nearest), point.position.y),
          point.polygon};
}

float paceOf(const Simulation& sim, AgentIndex agent) {
  if (const float ordered = orderedPaceOf(sim, agent); ordered > 0) {
    return ordered;
  }
  const Archetype& archetype = sim.archetypeOf(agent);
  const Identity& identity = sim.identityOf(agent);
  const bool runs = isPanicked(sim, agent) || markOf(sim, agent).runs;
  if (archetype.useRootMotionVelocity) {
    if (const float speed = naturalSpeedOf(sim.animSetOf(agent), identity.look, runs); speed > 0) {
      return std::clamp(speed * sim.scaleOf(agent).z, 0.05F, 20.0F) * identity.briskness;
    }
  }
  return (runs ? archetype.maxRunningSpeed : archetype.maxWalkingSpeed) * identity.briskness;
}

Index routeGoalOfTarget(const Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  return target.routesToSpot && target.spot.isValid()
             ? sim.waysOf(agent).routes().goalOfPolygon(target.spot.polygon)
             : target.routeGoal;
}

Target legOf(const Simulation& sim, AgentIndex agent) {
  if (hasMark(sim, agent)) {
    const Mark& mark = markOf(sim, agent);
    return {Approach::Stop, mark.spot,
            mark.needsRoute ? sim.waysOf(agent).routes().goalOfPolygon(mark.spot.polygon) : noIndex,
            mark.facing};
  }
  const Index lane = tripOf(sim, agent).lane;
  if (lane == noIndex || isCarried(sim, agent)) {
    Target leg = targetOf(sim, agent);
    leg.routeGoal = routeGoalOfTarget(sim, agent);
    return leg;
  }
  return {Approach::Pass, sim.layout.linkLanes[lane].entry, sim.layout.routeGoalOfLane(lane)};
}

float leastRoomFor(const Simulation& sim, AgentIndex agent) {
  return leastRoomFor(sim.pack, sim.archetypeOf(agent));
}

bool isNearTarget(const Simulation& sim, AgentIndex agent, float distance) {
  const NavPoint& point = bodyOf(sim, agent).point;
  const NavPoint& spot = targetOf(sim, agent).spot;
  return lengthSquared(flat(spot.position - point.position)) <= square(distance) &&
         isOnSameFloor(spot.position, point.position) && !isCarried(sim, agent) &&
         (passesThroughWalls(sim, agent) ||
          canWalkStraight(sim.graphOf(agent), footingOf(sim, agent), spot));
}

bool isHeldUp(const Simulation& sim, AgentIndex agent) {
  return sim.motion->progress[agent].heldUp >= sim.pack.settings.tickRate;
}

NavPoint walkFrom(const Simulation& sim, const NavGraph& graph, const NavPoint& start,
                  Vec2 offset) {
  const Vec2 from = flat(start.position);
  const WalkEnd end = walkStraight(graph, start.polygon, from, from + offset);
  return end.wall == nullptr ? sim.navMesh.onGround(end.polygon, end.point) : NavPoint{};
}

void setTarget(Simulation& sim, AgentIndex agent, const Target& target) {
  changePlan(sim.agents, ownMotion(sim).targets, agent) = target;
  resetProgress(sim, agent);
  planTrip(sim, agent);
}

void setApproach(Simulation& sim, AgentIndex agent, Approach approach) {
  changePlan(sim.agents, ownMotion(sim).targets, agent).approach = approach;
}

void resetProgress(Simulation& sim, AgentIndex agent) {
  ownMotion(sim).progress[agent] = {};
}

Tick countTickKeptOut(Simulation& sim, AgentIndex agent) {
  return ++ownMotion(sim).progress[agent].keptOut;
}

// Every route has to be made again, so other walkers notice a change only when they next look
// about.
void checkWayAhead(Simulation& sim, AgentIndex agent) {
  constexpr float closeAhead = 4;
  Progress& progress = ownMotion(sim).progress[agent];
  progress.looksForWallsAt = 0;
  forgetLane(sim, agent);
  const NavPoint here = footingOf(sim, agent);
  const Vec2 ahead = limitLength(progress.waypoint.aim - flat(here.position), closeAhead);
  if (!walkFrom(sim, sim.graphOf(agent), here, ahead).isValid()) {
    progress.refreshAt = 0;
  }
}

Mobility mobilityFor(const Simulation& sim, AgentIndex agent) {
  const Archetype& archetype = sim.archetypeOf(agent);
  const Index index = originOf(sim, agent).spawner;
  const Spawner* spawner = index != noIndex ? &sim.pack.spawners[index] : nullptr;
  const bool usesPaths =
      archetype.useNavMeshPathing || (spawner != nullptr && spawner->forceNavMeshPathing);
  if (archetype.checkForObstacles || (spawner != nullptr && spawner->forceObstacleChecking)) {
    return {usesPaths, MovementMode::NavMesh};
  }
  return {usesPaths, usesPaths ? MovementMode::Island : MovementMode::Anywhere};
}

void startBody(Simulation& sim, AgentIndex agent, const NavPoint& point) {
  MotionState& own = ownMotion(sim);
  own.mobilities[agent] = mobilityFor(sim, agent);
  own.bodies[agent].point = point;
  own.bodies[agent].radius = sim.archetypeOf(agent).avoidOtherRadius;
  own.bodies[agent].movementMode = own.mobilities[agent].mode;
}

void placeBody(Simulation& sim, AgentIndex agent, const NavPoint& point) {
  assert(sim.identityOf(agent).spawnedAt == sim.tick);
  ownMotion(sim).bodies[agent].point = point;
}

void setFacing(Simulation& sim, AgentIndex agent, Vec2 facing) {
  ownMotion(sim).stances[agent].facing = facing;
}

void setBodyGroup(Simulation& sim, AgentIndex agent, std::uint32_t group) {
  ownMotion(sim).bodies[agent].group = group;
}

void haltBody(Simulation& sim, AgentIndex agent) {
  MotionState& own = ownMotion(sim);
  changePlan(sim.agents, own.targets, agent) = {};
  own.bodies[agent].velocity = {0, 0};
  own.stances[agent].turnRate = 0;
}

}  // namespace throng
