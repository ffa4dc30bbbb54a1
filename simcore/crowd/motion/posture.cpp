#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"

namespace throng {
namespace {

std::optional<Vec2> facingAtRest(const Simulation& sim, AgentIndex agent) {
  if (const Stumble* stumble = stumbleOf(sim, agent);
      stumble != nullptr && isIndexOf(stumble->player, playersOf(sim))) {
    return unitOr(flat(playersOf(sim)[stumble->player].position - positionOf(sim, agent)),
                  stanceOf(sim, agent).facing);
  }
  if (actionOf(sim, agent).holdsStill) {
    if (const Vec2 facing = markOf(sim, agent).facing; facing != Vec2(0)) {
      return facing;
    }
    // A scene's clips may carry it off its mark, and it keeps the way that it faced there.
    if (scenePartOf(sim, agent).performance != 0) {
      return std::nullopt;
    }
    if (const auto direction = facingForAction(sim, agent)) {
      return direction;
    }
  }
  const Target& target = targetOf(sim, agent);
  const bool isThere = lengthSquared(flat(target.spot.position - positionOf(sim, agent))) < 1;
  return target.facing != Vec2(0) && isThere ? std::optional(target.facing) : std::nullopt;
}

Vec2 facingOnTheMove(const Simulation& sim, AgentIndex agent, Vec2 facing) {
  Vec2 wanted = bodyOf(sim, agent).heading;
  float rate = sim.archetypeOf(agent).maxYawRate;
  if (const LocomotionStyle* style = locomotionStyleOf(sim, agent)) {
    rate = std::min(rate, 180 / style->timeToTurnAroundInMotion);
    const float offBy = std::abs(wrapDegrees(yawOfDirection(wanted) - yawOfDirection(facing)));
    wanted =
        turnToward(facing, wanted, offBy / static_cast<float>(style->orientationLowPassFilter));
  }
  return turnToward(facing, wanted, rate * sim.tickSeconds);
}

bool isSteeredByJam(const Simulation& sim, AgentIndex agent) {
  return bodyOf(sim, agent).intent.isSettling && jamPartOf(sim, agent).steeredAt == sim.tick;
}

/// People in a jam face where they want to go, with one shoulder forward. They turn round when they
/// have far to back out, and those who stood keep their facing for a shuffle.
Vec2 facingInJam(const Simulation& sim, AgentIndex agent) {
  const JamPart& part = jamPartOf(sim, agent);
  const Vec2 velocity = bodyOf(sim, agent).velocity;
  const Vec2 facing = stanceOf(sim, agent).facing;
  const bool isStriding = lengthSquared(velocity) > square(0.35F);
  if (part.wanted == Vec2(0)) {
    const bool isFarOff = lengthSquared(part.home - flat(positionOf(sim, agent))) > square(0.7F);
    return isStriding && isFarOff ? glm::normalize(velocity) : facing;
  }
  const Vec2 ahead = glm::normalize(part.wanted);
  if (isStriding && glm::dot(velocity, ahead) < -0.3F) {
    return glm::normalize(velocity);
  }
  return glm::normalize(ahead + perpendicular(ahead) * (4 * part.slimness));
}

void turnWalker(Simulation& sim, AgentIndex agent) {
  Stance& stance = ownMotion(sim).stances[agent];
  const Vec2 before = stance.facing;
  if (!sim.motion->stumbles.empty() && isDown(sim, agent)) {
    // It falls on its back, away from the blow, and then lies still.
    const Stumble& stumble = *stumbleOf(sim, agent);
    const float rate = sim.secondsSince(stumble.since) < 0.5F ? 400 : 0;
    stance.facing = turnToward(before, unitOr(-stumble.push, before), rate * sim.tickSeconds);
  } else if (isSteeredByJam(sim, agent)) {
    const float rate = sim.archetypeOf(agent).rotateToTargetSpeed;
    stance.facing = turnToward(before, facingInJam(sim, agent), rate * sim.tickSeconds);
  } else if (bodyOf(sim, agent).intent.isWalking()) {
    stance.facing = facingOnTheMove(sim, agent, before);
  } else if (const auto wanted = facingAtRest(sim, agent)) {
    float rate = sim.archetypeOf(agent).rotateToTargetSpeed;
    if (const LocomotionStyle* style = locomotionStyleOf(sim, agent)) {
      rate = std::min(rate, 180 / style->timeToTurnAroundAtRest);
    }
    stance.facing = turnToward(before, *wanted, rate * sim.tickSeconds);
  }
  // One tick's turn is small enough for its sine to stand for its angle.
  stance.turnRate =
      cross(stance.facing, before) * 57.29578F * static_cast<float>(sim.pack.settings.tickRate);
}

/// Averages the slope over about the last half metre, which evens out single steps.
void measureSlope(Stance& stance, float rise, float run) {
  constexpr float stretch = 0.5F;
  if (rise == 0 && stance.slope == 0) {
    return;
  }
  const float slope = stance.slope + (rise - stance.slope * run) / std::max(run, stretch);
  stance.slope = std::abs(slope) > 1e-5F ? std::clamp(slope, -1.0F, 1.0F) : 0;
}

void conformToGround(Simulation& sim, AgentIndex agent, float rise, float run) {
  const PlacementSettings& settings = sim.archetypeOf(agent);
  Stance& stance = ownMotion(sim).stances[agent];
  if (settings.conformType == PlacementSettings::Conform::None) {
    stance.lift -= rise;
  } else if (settings.allowPitching && run > 0.1F * sim.tickSeconds) {
    stance.pitch = turnToward(stance.pitch, yawOfDirection({-rise, run}), 90 * sim.tickSeconds);
  }
  if (settings.conformType == PlacementSettings::Conform::World &&
      sim.isTurnOf(agent, settings.conformTraceInterval)) {
    traceGround(sim, agent);
  }
}

}  // namespace

void followStep(Simulation& sim, AgentIndex agent, Vec3 before) {
  MotionState& own = ownMotion(sim);
  const Vec3 step = positionOf(sim, agent) - before;
  const float run = glm::length(flat(step));
  turnWalker(sim, agent);
  conformToGround(sim, agent, step.y, run);
  measureSlope(own.stances[agent], step.y, run);
  own.stances[agent].distanceWalked += run;

  const Body& body = own.bodies[agent];
  const Vec2 wanted = isSteeredByJam(sim, agent) ? jamPartOf(sim, agent).wanted
                                                 : body.intent.direction * body.intent.speed;
  const bool isSlow = glm::dot(body.velocity, wanted) < 0.3F * lengthSquared(wanted);
  if (isSlow || !sim.agents.isSkipping(agent)) {
    Tick& heldUp = own.progress[agent].heldUp;
    heldUp = isSlow ? std::min(heldUp + 1, sim.ticksIn(2)) : std::max(0, heldUp - 2);
    sim.agents.skipTicks(agent, 0);
  }
}

void traceGround(Simulation& sim, AgentIndex agent) {
  const PlacementSettings& settings = sim.archetypeOf(agent);
  if (settings.conformType == PlacementSettings::Conform::World) {
    const Vec3 position = positionOf(sim, agent);
    const Vec3 reach(0, settings.conformTraceDist, 0);
    const auto ground = sim.pack.collisionMesh->firstHit(position + reach, position - reach);
    ownMotion(sim).stances[agent].lift = ground ? ground->y - position.y : 0;
  }
}

}  // namespace throng
