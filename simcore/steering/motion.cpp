#include "simcore/steering/motion.h"

#include "simcore/movement/stride.h"
#include "simcore/players/players.h"
#include "simcore/steering/guidance.h"
#include "simcore/steering/legs.h"
#include "simcore/steering/posture.h"

namespace throng {
namespace {

void listPlayerBodies(Simulation& sim) {
  constexpr float playerRadius = 0.35F;
  sim.playerBodies.clear();
  for (const PlayerState& player : sim.players) {
    sim.playerBodies.push_back({.body = {.position = flat(player.position),
                                         .velocity = player.velocity,
                                         .direction = unitOr(player.velocity, {0, 0}),
                                         .height = player.position.y,
                                         .radius = playerRadius,
                                         .slot = noIndex},
                                .isSeenComing = player.warnsCrowd});
  }
}

/// Someone whom nobody sees steers less often, but still moves on every tick, and so never jumps.
Tick steeringPeriod(const Simulation& sim, Slot slot) {
  if (isAwake(sim, slot)) {
    return 1;
  }
  const Target& target = sim.agents.target[slot];
  const bool isArriving =
      target.approach != Approach::Stand &&
      lengthSquared(flat(target.spot.position - sim.agents.position(slot))) < square(1.5F);
  const float longest = static_cast<float>(sim.ticksIn(0.5F));
  const float factor = std::max(sim.archetypeOf(slot).notVisibleTickScalingFactor, 1 / longest);
  return isArriving ? 1 : static_cast<Tick>(std::floor(1 / factor + 0.5F));
}

Surroundings surroundingsOf(const Simulation& sim) {
  return {sim.navMesh, sim.graph(), sim.grid, sim.playerBodies};
}

}  // namespace

void guideAgents(Simulation& sim) {
  const Tick exposurePeriod = sim.ticksIn(0.2F);
  sim.forEachAliveAtOnce([&](Slot slot) {
    if (sim.players.empty()) {
      Exposure& exposure = sim.agents.exposure[slot];
      exposure = {.lastSeen = std::max(exposure.lastSeen, sim.tick)};
    } else if (sim.isTurnOf(slot, exposurePeriod)) {
      updateExposure(sim, slot);
    }
    const Tick period = steeringPeriod(sim, slot);
    if (sim.isTurnOf(slot, period) || sim.agents.identity[slot].spawnedAt == sim.tick) {
      guide(sim, slot, static_cast<float>(period) * sim.tickSeconds);
    } else {
      sim.agents.body[slot].manner.seconds = 0;
    }
  });
}

void steerAgents(Simulation& sim) {
  listPlayerBodies(sim);
  steerBodies(sim.agents.body, surroundingsOf(sim), sim.parallelFor);
}

void moveAgents(Simulation& sim) {
  const Surroundings surroundings = surroundingsOf(sim);
  sim.forEachAliveAtOnce([&](Slot slot) {
    const Vec3 before = sim.agents.position(slot);
    moveBody(sim.agents.body[slot], surroundings, sim.tickSeconds);
    followStep(sim, slot, before);
    moveLegs(sim, slot);
  });
}

}  // namespace throng
