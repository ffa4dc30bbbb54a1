#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/nav/jump.h"
#include "simcore/nav/link_timetable.h"

namespace throng {
namespace {

/// Whether a link moves the agent, so that it need not walk.
bool isConveyed(const Simulation& sim, AgentIndex agent) {
  return glideOf(sim, agent).stage == RideStage::Along &&
         (linkOf(sim, agent).speed > 0 || linkOf(sim, agent).isLift());
}

void turnRider(Simulation& sim, AgentIndex agent, Vec2 wanted) {
  const Archetype& archetype = sim.archetypeOf(agent);
  const bool isOnTheSpot = bodyOf(sim, agent).velocity == Vec2(0);
  const float rate = isOnTheSpot ? archetype.rotateToTargetSpeed : archetype.maxYawRate;
  Stance& stance = ownMotion(sim).stances[agent];
  const Vec2 before = stance.facing;
  stance.facing = wanted == Vec2(0) ? before : turnToward(before, wanted, rate * sim.tickSeconds);
  stance.turnRate = glm::degrees(cross(stance.facing, before)) / sim.tickSeconds;
}

/// Someone who walks to or from a seat, or off a link, waits a moment for whoever is just ahead.
bool waitsForPasser(Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  Tick& waited = ownMotion(sim).jamParts[agent].wedged;
  const bool isFree = glide.stage == RideStage::Alighting ||
                      (glide.stage == RideStage::Boarding && tripOf(sim, agent).lane == noIndex);
  if (!isFree || waited > sim.ticksIn(3)) {
    return false;
  }
  const Vec3 here = positionOf(sim, agent);
  const Vec2 ahead = flat(glide.to - glide.from);
  bool isBlocked = false;
  sim.grid.forEachWithin(here, 1.7F * bodyOf(sim, agent).radius, [&](const Neighbor& other) {
    isBlocked |= glm::dot(other.position - flat(here), ahead) > 0 &&
                 (!isCarried(sim, other.agent) || other.direction != Vec2(0));
  });
  waited += isBlocked ? 1 : 0;
  return isBlocked;
}

bool walksAtLift(const Simulation& sim, AgentIndex agent) {
  const RideStage stage = glideOf(sim, agent).stage;
  return (stage == RideStage::Boarding || stage == RideStage::Alighting) &&
         tripOf(sim, agent).lane != noIndex && linkOf(sim, agent).isLift();
}

void carry(Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  const bool isAlive = sim.agents.isAlive(agent);
  if (!isAlive && !isConveyed(sim, agent) && !isInAir(sim, agent)) {
    return;
  }
  if (isAlive && walksAtLift(sim, agent)) {
    stepRoundOthers(sim, agent);
  } else if (isAlive && !isInAir(sim, agent) && waitsForPasser(sim, agent)) {
    delayGlide(sim, agent);
  }
  float share = ramp(static_cast<float>(sim.tick + 1 - glide.start),
                     static_cast<float>(glide.end - glide.start));
  share = glide.stage == RideStage::Along ? progressOf(linkOf(sim, agent), share) : share;
  MotionState& own = ownMotion(sim);
  Body& body = own.bodies[agent];
  Vec3 next = glide.from + (glide.to - glide.from) * share;
  if (glide.stage == RideStage::Along && linkOf(sim, agent).isJump()) {
    const Jump jump(linkOf(sim, agent), glide.to.y - glide.from.y);
    const float flight = std::clamp(jump.flightAt(share), 0.0F, 1.0F);
    next = flight == 1 ? glide.to
                       : atHeight(flat(glide.from + (glide.to - glide.from) * flight),
                                  glide.from.y + jump.heightAt(flight));
  }
  body.velocity = flat(next - std::exchange(body.point.position, next)) / sim.tickSeconds;
  if (isAlive) {
    body.intent.direction = unitOr(flat(glide.to - glide.from), {0, 0});
    own.stances[agent].distanceWalked += glm::length(velocityOnFoot(sim, agent)) * sim.tickSeconds;
    turnRider(sim, agent, glide.facing);
  }
}

}  // namespace

bool isInAir(const Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  if (glide.stage != RideStage::Along || !linkOf(sim, agent).isJump()) {
    return false;
  }
  const float share =
      ramp(static_cast<float>(sim.tick - glide.start), static_cast<float>(glide.end - glide.start));
  const float flight = Jump(linkOf(sim, agent), glide.to.y - glide.from.y).flightAt(share);
  return flight > 0 && flight < 1;
}

void takeOff(Simulation& sim, AgentIndex agent, const NavPoint& landing) {
  assert(!isCarried(sim, agent) && landing.isValid());
  MotionState& own = ownMotion(sim);
  changePlan(sim.agents, own.glides, agent).landing = landing;
  Body& body = own.bodies[agent];
  body.movementMode = MovementMode::Carried;
  body.point.polygon = landing.polygon;
  body.intent = {};
  body.tuning = {};
  own.jamParts[agent] = {.slimness = own.jamParts[agent].slimness};
  own.stances[agent].slope = 0;
  own.stances[agent].pitch = 0;
  resetProgress(sim, agent);
}

void land(Simulation& sim, AgentIndex agent) {
  assert(isCarried(sim, agent));
  MotionState& own = ownMotion(sim);
  Body& body = own.bodies[agent];
  body.point = std::exchange(changePlan(sim.agents, own.glides, agent), {}).landing;
  body.movementMode = own.mobilities[agent].mode;
  body.heading = own.stances[agent].facing;
  body.leeway = 0;
  resetProgress(sim, agent);
}

void glideTo(Simulation& sim, AgentIndex agent, RideStage stage, Vec3 to, Tick end,
             std::optional<Vec2> facing) {
  assert(isCarried(sim, agent));
  Glide& glide = changePlan(sim.agents, ownMotion(sim).glides, agent);
  glide = {.stage = stage,
           .start = sim.tick,
           .end = end,
           .from = positionOf(sim, agent),
           .to = to,
           .facing = facing.value_or(glide.facing),
           .landing = glide.landing};
}

void delayGlide(Simulation& sim, AgentIndex agent) {
  Glide& glide = changePlan(sim.agents, ownMotion(sim).glides, agent);
  ++glide.start;
  glide.end += glide.end != never ? 1 : 0;
}

void setLanding(Simulation& sim, AgentIndex agent, const NavPoint& landing) {
  changePlan(sim.agents, ownMotion(sim).glides, agent).landing = landing;
  ownMotion(sim).bodies[agent].point.polygon = landing.polygon;
}

void walkOff(Simulation& sim, AgentIndex agent, RideStage stage, Vec3 to, float speed) {
  const Vec3 way = to - positionOf(sim, agent);
  const float seconds = glm::length(way) / std::max(speed, 0.05F);
  // Nobody turns for a shuffle.
  const Vec2 facing = lengthSquared(flat(way)) > square(0.3F) ? glm::normalize(flat(way)) : Vec2(0);
  ownMotion(sim).jamParts[agent].wedged = 0;
  glideTo(sim, agent, stage, to, std::max(sim.after(seconds), sim.tick + 1), facing);
}

void carryRiders(Simulation& sim) {
  if (sim.motion->glides.empty()) {
    return;
  }
  forEachInParallel(sim.parallelFor, sim.agents.rowCount(), [&](std::size_t row) {
    const auto agent = static_cast<AgentIndex>(row);
    if (sim.motion->glides[agent].stage != RideStage::None && sim.agents.exists(agent)) {
      carry(sim, agent);
    }
  });
}

Vec2 velocityOnFoot(const Simulation& sim, AgentIndex agent) {
  const RideStage stage = glideOf(sim, agent).stage;
  const bool isOnFoot =
      isTaken(sim, agent) || stage == RideStage::Boarding || stage == RideStage::Alighting ||
      (stage == RideStage::Along && !isConveyed(sim, agent) && !linkOf(sim, agent).isJump());
  return isOnFoot ? bodyOf(sim, agent).velocity : Vec2(0);
}

}  // namespace throng
