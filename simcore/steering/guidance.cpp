#include "simcore/steering/guidance.h"

#include "simcore/behavior/actions.h"
#include "simcore/players/players.h"
#include "simcore/rides/lines.h"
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
  const NavPoint& point = sim.agents.body[slot].point;
  const Target target = sim.legOf(slot);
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
    progress.waypoint = findWaypoint(
        sim.graph(), sim.network.routes(),
        {sim.footingOf(slot), target.spot, target.goal, sim.agents.identity[slot].lane,
         shunnedDoorOf(sim, slot), std::min(1.0F, 0.491F * sim.agents.body[slot].crowding)});
    progress.refreshedAt = flat(point.position);
    progress.refreshAt =
        progress.heldUp > 0 ? sim.after(0.5F) : sim.nextTurnOf(slot, sim.ticksIn(2));
  }
}

/// On a common staircase, people make about 0.6 m/s over the ground going up, and 0.7 going down.
float slowingBy(float slope) {
  return 1 + (slope > 0 ? 3.3F : 2.6F) * square(slope);
}

float wantedSpeed(const Simulation& sim, Slot slot, float own) {
  const Gait& gait = sim.archetypeOf(slot);
  const float nearby = sim.agents.awareness[slot].paceNearby;
  float speed = own;
  if (nearby > 0) {
    // A jam must not talk people into standing still.
    speed +=
        (std::max(nearby, 0.3F * own) - own) * gait.matchVelStrength / (1 + gait.matchVelStrength);
  }
  constexpr float responseTime = 0.18F;
  return (gait.clampMovementSpeed ? std::min(speed, own) : speed) /
         ((1 + gait.velocityDamping * responseTime) * slowingBy(sim.agents.stance[slot].slope));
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

float stoppingDistance(const Simulation& sim, Slot slot) {
  const LocomotionStyle* style = sim.styleOf(slot);
  return style != nullptr && sim.agents.errand[slot].isPresent ? style->distanceThreshold
                                                               : closeEnough;
}

Intent intentToward(const Simulation& sim, Slot slot, float pace) {
  const Approach approach = sim.legOf(slot).approach;
  const Waypoint& waypoint = sim.agents.progress[slot].waypoint;
  const Vec2 here = flat(sim.agents.position(slot));
  const float distance = glm::distance(here, waypoint.aim);
  Intent intent{.direction = directionToward(waypoint, here, sim.agents.identity[slot].lane),
                .speed = wantedSpeed(sim, slot, pace)};
  if (sim.agents.membership[slot].pace > 0 && intent.direction != Vec2(0)) {
    keepWithGroup(sim, slot, intent);
  }
  if (waypoint.door.isSet()) {
    intent.throughDoor = glm::normalize(perpendicular(waypoint.door.start - waypoint.door.end));
    // Whoever is nearer to the door goes first.
    intent.priority = -1.62F * glm::distance(here, waypoint.door.middle());
  }
  if (waypoint.isFinal) {
    // An unhurried turn would circle a spot that is near.
    intent.urgency = 2 * intent.speed / std::max(distance, 0.1F);
  }
  if (waypoint.isFinal && approach != Approach::Pass) {
    if (approach == Approach::Stop && distance < stoppingDistance(sim, slot)) {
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

/// It stops at its place, until there is room to move up.
void keepPlaceInLine(Simulation& sim, Slot slot, bool wasWalking) {
  Intent& intent = sim.agents.body[slot].intent;
  const float way = wayToPlaceInLine(sim, slot);
  if (way < (wasWalking ? 0 : 0.2F)) {
    intent = {};
  } else {
    intent.speed = std::min(intent.speed, 0.25F + 1.6F * way);
  }
}

void stepOut(Simulation& sim, Slot slot, bool wasWalking) {
  Body& body = sim.agents.body[slot];
  takeDetour(sim, slot, body.intent);
  if (!wasWalking) {
    body.heading = body.intent.direction;
  }
  Vec2& facing = sim.agents.stance[slot].facing;
  if (sim.agents.identity[slot].spawnedAt == sim.tick) {
    facing = body.intent.direction;
  }
  // People turn round before they set off; they do not walk backwards.
  body.intent.speed *= std::clamp(0.6F + glm::dot(facing, body.intent.direction), 0.15F, 1.0F);
}

/// The nearest walls are still the same after a small part of the way to them.
void lookForWalls(Simulation& sim, Slot slot, float pace) {
  Body& body = sim.agents.body[slot];
  const float gap = findNearWalls(sim.graph(), body.point, body.nearWalls);
  const float metres = std::max(0.15F, gap / 2);
  sim.agents.progress[slot].looksForWallsAt = sim.after(metres / std::max(pace, 1.0F));
}

/// Those who stand still hold their ground against all but players, and leave the avoiding to
/// those who walk.
Manner mannerOf(const Simulation& sim, Slot slot, float pace, float seconds) {
  const Gait& gait = sim.archetypeOf(slot);
  const Intent& intent = sim.agents.body[slot].intent;
  const bool avoidsOthers = !intent.isStanding() && !intent.isForcing && mindsOthers(sim, slot);
  return {.seconds = seconds,
          .topSpeed = pace * (gait.clampMovementSpeed ? 1.1F : 2),
          .hurry = gait.clampMovementSpeed ? 0 : 0.4F,
          .firmness = gait.followPathStrength,
          .careForOthers = avoidsOthers ? gait.avoidOtherStrength : 0,
          .careForPlayers = intent.isForcing ? 0 : gait.avoidPlayerStrength};
}

}  // namespace

void guide(Simulation& sim, Slot slot, float seconds) {
  Body& body = sim.agents.body[slot];
  const bool wasWalking = body.intent.isWalking();
  float pace = sim.paceOf(slot);
  if (isPaused(sim, slot) || sim.agents.target[slot].approach == Approach::Stand) {
    const Action& action = sim.agents.action[slot];
    body.intent = {unitOr(action.velocity, {0, 0}), glm::length(action.velocity)};
    // A clip can carry someone sideways or backwards, without turning it.
    body.intent.isSettling =
        !body.intent.isStanding() && sim.pack.behaviors[action.behavior].useRootMotion;
    pace = std::max(pace, body.intent.speed);
  } else {
    refreshWaypoint(sim, slot);
    body.intent = intentToward(sim, slot, pace);
    if (sim.agents.rideOf(slot).isInLine()) {
      keepPlaceInLine(sim, slot, wasWalking);
    }
  }
  if (body.intent.isWalking()) {
    stepOut(sim, slot, wasWalking);
  }
  body.manner = mannerOf(sim, slot, pace, seconds);
  const bool isMoving = !body.intent.isStanding() || body.velocity != Vec2(0);
  if (isMoving && sim.tick >= sim.agents.progress[slot].looksForWallsAt) {
    lookForWalls(sim, slot, pace);
  }
}

}  // namespace throng
