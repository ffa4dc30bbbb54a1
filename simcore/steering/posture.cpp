#include "simcore/steering/posture.h"

#include "simcore/behavior/focus.h"

namespace throng {
namespace {

std::optional<Vec2> facingAtRest(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (action.holdsStill && (action.rank == Rank::Script ||
                            turnsFirst(sim.pack.behaviors[action.behavior], action.focus))) {
    if (const auto direction = directionTo(sim, slot, action.focus)) {
      return direction;
    }
  }
  const Target& target = sim.agents.target[slot];
  const bool isThere = lengthSquared(flat(target.spot.position - sim.agents.position(slot))) < 1;
  return target.facing != Vec2(0) && isThere ? std::optional(target.facing) : std::nullopt;
}

Vec2 facingOnTheMove(const Simulation& sim, Slot slot, Vec2 facing) {
  Vec2 wanted = sim.agents.body[slot].heading;
  float rate = sim.archetypeOf(slot).maxYawRate;
  if (const LocomotionStyle* style = sim.styleOf(slot)) {
    rate = std::min(rate, 180 / style->timeToTurnAroundInMotion);
    const float offBy = std::abs(wrapDegrees(yawOfDirection(wanted) - yawOfDirection(facing)));
    wanted =
        turnToward(facing, wanted, offBy / static_cast<float>(style->orientationLowPassFilter));
  }
  return turnToward(facing, wanted, rate * sim.tickSeconds);
}

void turn(Simulation& sim, Slot slot) {
  Vec2& facing = sim.agents.stance[slot].facing;
  const Vec2 before = facing;
  if (sim.agents.body[slot].intent.isWalking()) {
    facing = facingOnTheMove(sim, slot, facing);
  } else if (const auto wanted = facingAtRest(sim, slot)) {
    float rate = sim.archetypeOf(slot).rotateToTargetSpeed;
    if (const LocomotionStyle* style = sim.styleOf(slot)) {
      rate = std::min(rate, 180 / style->timeToTurnAroundAtRest);
    }
    facing = turnToward(facing, *wanted, rate * sim.tickSeconds);
  }
  // A tick's turn is small enough to be taken for its sine.
  sim.agents.footwork[slot].turnRate =
      cross(facing, before) * 57.29578F * static_cast<float>(sim.pack.settings.tickRate);
}

/// Over about the last half metre, which evens out single steps.
void feelSlope(Stance& stance, float rise, float run) {
  constexpr float stretch = 0.5F;
  if (rise == 0 && stance.slope == 0) {
    return;
  }
  const float slope = stance.slope + (rise - stance.slope * run) / std::max(run, stretch);
  stance.slope = std::abs(slope) > 1e-5F ? std::clamp(slope, -1.0F, 1.0F) : 0;
}

void conform(Simulation& sim, Slot slot, float rise, float run) {
  const Posture& posture = sim.archetypeOf(slot);
  Stance& stance = sim.agents.stance[slot];
  if (posture.conformType == Posture::Conform::None) {
    stance.lift -= rise;
  } else if (posture.allowPitching && run > 0.1F * sim.tickSeconds) {
    stance.pitch = turnToward(stance.pitch, yawOfDirection({-rise, run}), 90 * sim.tickSeconds);
  }
  if (posture.conformType == Posture::Conform::World &&
      sim.isTurnOf(slot, posture.conformTraceInterval)) {
    traceGround(sim, slot);
  }
}

}  // namespace

void followStep(Simulation& sim, Slot slot, Vec3 before) {
  Agents& agents = sim.agents;
  const Vec3 step = agents.position(slot) - before;
  const float run = glm::length(flat(step));
  turn(sim, slot);
  conform(sim, slot, step.y, run);
  feelSlope(agents.stance[slot], step.y, run);
  agents.stance[slot].distanceWalked += run;

  const Body& body = agents.body[slot];
  const bool isSlow = glm::dot(body.velocity, body.intent.direction) < 0.3F * body.intent.speed;
  if (isSlow || !agents.isCruising(slot)) {
    Tick& heldUp = agents.progress[slot].heldUp;
    heldUp = isSlow ? heldUp + 1 : std::max(0, heldUp - 2);
    agents.interrupt(slot);
  }
}

void traceGround(Simulation& sim, Slot slot) {
  const Posture& posture = sim.archetypeOf(slot);
  if (posture.conformType == Posture::Conform::World) {
    const Vec3 position = sim.agents.position(slot);
    const Vec3 reach(0, posture.conformTraceDist, 0);
    const auto ground = sim.pack.scenery->firstHit(position + reach, position - reach);
    sim.agents.stance[slot].lift = ground ? ground->y - position.y : 0;
  }
}

}  // namespace throng
