#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/seats/seats.h"

namespace throng {
namespace {

void stopWhereItIs(Simulation& sim, AgentIndex agent, MovementMode mode) {
  cancelTrip(sim, agent);
  forgetOccupiedSeat(sim, agent);
  clearMark(sim, agent);
  MotionState& own = ownMotion(sim);
  if (!own.glides.empty()) {
    changePlan(sim.agents, own.glides, agent) = {};
  }
  std::erase_if(own.stumbles, [&](const Stumble& stumble) {
    return stumble.agent == sim.agents.handleOf(agent);
  });
  Body& body = own.bodies[agent];
  Stance& stance = own.stances[agent];
  body = {.point = body.point,
          .radius = sim.archetypeOf(agent).avoidOtherRadius,
          .group = body.group,
          .heading = stance.facing,
          .movementMode = mode};
  stance = {.facing = stance.facing, .distanceWalked = stance.distanceWalked};
  own.jamParts[agent] = {};
  setTarget(sim, agent, {});
}

}  // namespace

void pickUp(Simulation& sim, AgentIndex agent) {
  const Vec3 feet = feetOf(sim, agent);
  stopWhereItIs(sim, agent, MovementMode::Taken);
  carryTo(sim, agent, feet, Vec2(0), Vec2(0));
}

void carryTo(Simulation& sim, AgentIndex agent, Vec3 feet, Vec2 velocity, Vec2 facing) {
  Body& body = ownMotion(sim).bodies[agent];
  const Vec3 position = feet - Vec3(0, sim.archetypeOf(agent).groundOffset, 0);
  if (position != std::exchange(body.point.position, position)) {
    const NavPoint ground = sim.navMesh.snap(position);
    body.point.polygon = ground.isValid() ? ground.polygon : body.point.polygon;
  }
  body.velocity = velocity;
  body.intent.direction =
      lengthSquared(velocity) > square(0.2F) ? glm::normalize(velocity) : Vec2(0);
  Stance& stance = ownMotion(sim).stances[agent];
  const Vec2 before = stance.facing;
  stance.facing = facing != Vec2(0) ? facing : before;
  stance.turnRate = glm::degrees(cross(stance.facing, before)) / sim.tickSeconds;
  stance.distanceWalked += glm::length(velocity) * sim.tickSeconds;
}

void putDown(Simulation& sim, AgentIndex agent, const NavPoint& point) {
  ownMotion(sim).bodies[agent].point = point;
  stopWhereItIs(sim, agent, sim.motion->mobilities[agent].mode);
  traceGround(sim, agent);
}

}  // namespace throng
