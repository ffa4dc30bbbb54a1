#include "simcore/steering/guidance.h"

#include "simcore/behavior/actions.h"
#include "simcore/steering/detours.h"

namespace throng {
namespace {

/// Metres from a standing spot. Nearer than `settling`, an agent steps straight onto it.
constexpr float settlingDistance = 0.5F;
constexpr float closeEnough = 0.08F;

bool followsRoute(const Simulation& sim, Slot slot) {
  const Target& target = sim.agents.target[slot];
  return target.approach != Approach::Stand && target.goal != noIndex &&
         sim.agents.identity[slot].findsPaths;
}

void refreshWaypoint(Simulation& sim, Slot slot) {
  const NavPoint& point = sim.agents.bodies.point[slot];
  const Target& target = sim.agents.target[slot];
  Progress& progress = sim.agents.progress[slot];
  if (!followsRoute(sim, slot)) {
    progress.waypoint = {.aim = flat(target.spot.position), .isFinal = true};
    return;
  }
  // Someone who is held up may be pushed aside without getting any farther.
  const bool isOutOfDate =
      sim.tick >= progress.refreshAt ||
      lengthSquared(flat(point.position) - progress.refreshedAt) > square(progress.waypoint.range);
  if (isOutOfDate) {
    progress.waypoint = findWaypoint(sim.graph(), sim.network.routes(),
                                     {sim.footingOf(slot), target.spot, target.goal,
                                      sim.agents.identity[slot].lane, shunnedDoorOf(sim, slot)});
    progress.refreshedAt = flat(point.position);
    progress.refreshAt = sim.after(progress.heldUp > 0 ? 0.5F : 2);
  }
}

float wantedSpeed(const Simulation& sim, Slot slot) {
  const Gait& gait = sim.archetypeOf(slot);
  const float own = sim.agents.bodies.pace[slot];
  const float nearby = sim.agents.awareness[slot].paceNearby;
  float speed = own;
  if (nearby > 0) {
    // A jam must not talk people into standing still.
    speed +=
        (std::max(nearby, 0.3F * own) - own) * gait.matchVelStrength / (1 + gait.matchVelStrength);
  }
  constexpr float responseTime = 0.18F;
  return (gait.clampMovementSpeed ? std::min(speed, own) : speed) /
         (1 + gait.velocityDamping * responseTime);
}

void keepWithGroup(const Simulation& sim, Slot slot, Intent& intent) {
  const Membership& membership = sim.agents.membership[slot];
  const Waypoint& waypoint = sim.agents.progress[slot].waypoint;
  const float strength = sim.archetypeOf(slot).groupAttractionStrength;
  // Close by, it goes by where the others are. Farther off, or round a corner, by its lead.
  const bool isClose = lengthSquared(membership.place) < square(2.5F);
  const float behind = isClose ? glm::dot(membership.place, intent.direction) : 1 - membership.lead;
  intent.speed = std::min(
      intent.speed, membership.pace * (1 + std::clamp(0.5F * strength * behind, -0.5F, 0.3F)));
  const Vec2 here = flat(sim.agents.position(slot));
  const bool isNarrow =
      waypoint.door.isSet() && lengthSquared(waypoint.door.middle() - here) < square(3);
  if (isClose && !isNarrow && lengthSquared(waypoint.aim - here) > square(1.5F)) {
    const float aside =
        std::clamp(0.8F * strength * cross(intent.direction, membership.place), -0.5F, 0.5F);
    intent.direction = glm::normalize(intent.direction + perpendicular(intent.direction) * aside);
  }
}

Intent intentToward(const Simulation& sim, Slot slot) {
  const Approach approach = sim.agents.target[slot].approach;
  const Waypoint& waypoint = sim.agents.progress[slot].waypoint;
  const Vec2 here = flat(sim.agents.position(slot));
  const float distance = glm::distance(here, waypoint.aim);
  Intent intent{.direction = directionToward(waypoint, here, sim.agents.identity[slot].lane),
                .speed = wantedSpeed(sim, slot)};
  if (sim.agents.membership[slot].pace > 0 && intent.direction != Vec2(0)) {
    keepWithGroup(sim, slot, intent);
  }
  if (waypoint.door.isSet()) {
    // Only those close to a door give way to whoever is nearer. Farther back, it would only slow
    // them.
    constexpr float courtesyDistance = 2;
    intent.priority =
        -3.16F * std::min(glm::distance(here, waypoint.door.middle()), courtesyDistance);
  }
  if (waypoint.isFinal && approach != Approach::Pass) {
    if (approach == Approach::Stop && distance < closeEnough) {
      return {};
    }
    intent.speed = std::min(intent.speed, 0.08F + 1.6F * distance);
    // A spot that must be reached exactly is reached, even when someone else stands on it.
    intent.isForcing = approach == Approach::StopExactly && distance < 1 &&
                       sim.agents.progress[slot].keptOut > sim.ticksIn(4);
    intent.isSettling = distance < settlingDistance || intent.isForcing;
  }
  return intent;
}

}  // namespace

void guide(Simulation& sim, Slot slot) {
  Bodies& bodies = sim.agents.bodies;
  Intent& intent = bodies.intent[slot];
  const bool wasWalking = intent.direction != Vec2(0) && !intent.isSettling;
  const Vec2 steered = sim.agents.action[slot].velocity;
  bodies.pace[slot] = std::max(sim.paceOf(slot), glm::length(steered));
  if (isPaused(sim, slot) || sim.agents.target[slot].approach == Approach::Stand) {
    intent = {unitOr(steered, {0, 0}), glm::length(steered)};
  } else {
    refreshWaypoint(sim, slot);
    intent = intentToward(sim, slot);
  }
  if (intent.direction == Vec2(0) || intent.isSettling) {
    return;
  }
  takeDetour(sim, slot, intent);
  if (!wasWalking) {
    bodies.heading[slot] = intent.direction;
  }
  Stance& stance = sim.agents.stance[slot];
  if (sim.agents.identity[slot].spawnedAt == sim.tick) {
    stance.yaw = yawOfDirection(intent.direction);
  }
  // People turn round before they set off; they do not walk backwards.
  const float alignment = glm::dot(directionOfYaw(stance.yaw), intent.direction);
  intent.speed *= std::clamp(0.6F + alignment, 0.15F, 1.0F);
}

}  // namespace throng
