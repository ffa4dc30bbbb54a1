#include "simcore/steering/motion.h"

#include "simcore/movement/stride.h"
#include "simcore/players/players.h"
#include "simcore/rides/glides.h"
#include "simcore/state/attention.h"
#include "simcore/steering/cruise.h"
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

void listObstacleBodies(Simulation& sim) {
  sim.obstacleBodies.clear();
  for (const Obstacle& obstacle : sim.obstacles) {
    const float radius = std::min(obstacle.radius, ObstacleBody::widestPart);
    sim.obstacleBodies.push_back(
        {.part = {.position = flat(obstacle.position),
                  .velocity = obstacle.velocity,
                  .direction = unitOr(obstacle.velocity, {0, 0}),
                  .height = obstacle.position.y,
                  .radius = radius,
                  .slot = noIndex},
         .core = obstacle.radius - radius,
         .rise = std::max(obstacle.height - NeighborGrid::floorGap, 0.0F)});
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

void attend(Simulation& sim, Slot slot) {
  const Tick lookPeriod = sim.ticksIn(0.2F);
  const Tick sinceLook = sim.ticksSinceTurnOf(slot, std::max(lookPeriod, 1));
  if (sim.players.empty()) {
    Exposure& exposure = sim.agents.exposure[slot];
    exposure = {.lastSeen = std::max(exposure.lastSeen, sim.tick)};
  } else if (sinceLook == 0) {
    updateExposure(sim, slot);
  }
  if (sim.agents.isCarried(slot)) {
    return;
  }
  const Tick period = steeringPeriod(sim, slot);
  if (sim.isTurnOf(slot, period) || sim.agents.identity[slot].spawnedAt == sim.tick) {
    guide(sim, slot, static_cast<float>(period) * sim.tickSeconds);
  } else {
    sim.agents.body[slot].manner.seconds = 0;
  }
  sim.agents.cruise[slot] = period == 1 ? ticksToCruise(sim, slot, lookPeriod - sinceLook) : 0;
}

/// Each of these is found through the one before, so each is asked for further ahead. A body from
/// `end` on is not read, since another thread may be moving it.
void prefetchMove(const Simulation& sim, Slot slot, Slot end) {
  const Agents& agents = sim.agents;
  if (slot + 12 >= std::ssize(agents.body)) {
    return;
  }
  prefetch(agents.body[slot + 12]);
  prefetch(agents.identity[slot + 12].look);
  prefetch(agents.stance[slot + 12].facing);
  prefetch(agents.footwork[slot + 12].phase);
  if (slot + 6 >= end) {
    return;
  }
  const std::vector<NavPolygon>& polygons = sim.graph().polygons;
  prefetch(polygons[std::max(agents.body[slot + 6].point.polygon, 0)].firstEdge);
  if (const Body& soon = agents.body[slot + 2]; soon.leeway < 0.05F && soon.point.isValid()) {
    for (const NavEdge& edge : sim.graph().outlineOf(soon.point.polygon)) {
      prefetch(edge.inward);
    }
  }
}

Surroundings surroundingsOf(const Simulation& sim) {
  return {sim.navMesh, sim.graph(), sim.grid, {sim.playerBodies, sim.obstacleBodies}};
}

/// Short loops let the processor work on several agents at once.
void moveBatch(Simulation& sim, std::size_t first, std::size_t end) {
  const Surroundings surroundings = surroundingsOf(sim);
  std::array<std::pair<Slot, Vec3>, batchSize> starts;
  std::size_t count = 0;
  for (auto slot = static_cast<Slot>(first); slot < static_cast<Slot>(end); ++slot) {
    prefetchMove(sim, slot, static_cast<Slot>(end));
    if (!sim.agents.isAlive(slot)) {
      continue;
    }
    if (sim.agents.isCarried(slot)) {
      moveLegs(sim, slot, strideOf(sim, slot));
    } else {
      starts[count++] = {slot, sim.agents.position(slot)};
      moveBody(sim.agents.body[slot], surroundings, sim.tickSeconds);
    }
  }
  for (const auto& [slot, start] : std::span(starts).first(count)) {
    followStep(sim, slot, start);
  }
  for (const auto& [slot, start] : std::span(starts).first(count)) {
    moveLegs(sim, slot, sim.agents.body[slot].velocity);
    sim.agents.cruise[slot] = std::max(sim.agents.cruise[slot] - 1, 0);
  }
}

}  // namespace

void guideAgents(Simulation& sim) {
  const Agents& agents = sim.agents;
  forEachAttentive(
      sim, [&](Slot slot) { attend(sim, slot); }, agents.errand, agents.action, agents.reaction,
      agents.target, agents.body, agents.membership, agents.progress, agents.identity,
      agents.exposure, agents.stance, agents.awareness);
}

void steerAgents(Simulation& sim) {
  listPlayerBodies(sim);
  listObstacleBodies(sim);
  steerBodies(sim.agents.body, surroundingsOf(sim), sim.parallelFor);
}

void moveAgents(Simulation& sim) {
  carryRiders(sim);
  forEachBatch(sim.parallelFor, sim.agents.body.size(),
               [&](std::size_t first, std::size_t end) { moveBatch(sim, first, end); });
}

}  // namespace throng
