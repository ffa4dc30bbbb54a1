#include "simcore/steering/posture.h"

#include "simcore/behavior/focus.h"

namespace throng {
namespace {

std::optional<float> yawAtRest(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (action.holdsStill && (action.rank == Rank::Script ||
                            turnsFirst(sim.pack.behaviors[action.behavior], action.focus))) {
    if (const auto yaw = yawToward(sim, slot, action.focus)) {
      return yaw;
    }
  }
  const Target& target = sim.agents.target[slot];
  const bool isThere = lengthSquared(flat(target.spot.position - sim.agents.position(slot))) < 1;
  return target.hasFacing && isThere ? std::optional(target.facing) : std::nullopt;
}

void turn(Simulation& sim, Slot slot) {
  const Posture& posture = sim.archetypeOf(slot);
  const Intent& intent = sim.agents.bodies.intent[slot];
  float& yaw = sim.agents.stance[slot].yaw;
  if (intent.direction != Vec2(0) && !intent.isSettling) {
    yaw = turnToward(yaw, yawOfDirection(sim.agents.bodies.heading[slot]),
                     posture.maxYawRate * sim.tickSeconds);
  } else if (const auto wanted = yawAtRest(sim, slot)) {
    yaw = turnToward(yaw, *wanted, posture.rotateToTargetSpeed * sim.tickSeconds);
  }
}

void conform(Simulation& sim, Slot slot, Vec3 step) {
  const Posture& posture = sim.archetypeOf(slot);
  Stance& stance = sim.agents.stance[slot];
  const float run = glm::length(flat(step));
  if (posture.conformType == Posture::Conform::None) {
    stance.lift -= step.y;
  } else if (posture.allowPitching && run > 0.1F * sim.tickSeconds) {
    stance.pitch = turnToward(stance.pitch, yawOfDirection({-step.y, run}), 90 * sim.tickSeconds);
  }
  if (sim.isTurnOf(slot, posture.conformTraceInterval)) {
    traceGround(sim, slot);
  }
}

}  // namespace

void followStep(Simulation& sim, Slot slot, Vec3 before) {
  Agents& agents = sim.agents;
  const Vec3 step = agents.position(slot) - before;
  turn(sim, slot);
  conform(sim, slot, step);
  agents.stance[slot].distanceWalked += glm::length(flat(step));

  const Intent& intent = agents.bodies.intent[slot];
  const bool isSlow =
      intent.direction != Vec2(0) &&
      glm::dot(agents.bodies.velocity[slot], intent.direction) < 0.3F * intent.speed;
  Tick& heldUp = agents.progress[slot].heldUp;
  heldUp = isSlow ? heldUp + 1 : std::max(0, heldUp - 2);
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
