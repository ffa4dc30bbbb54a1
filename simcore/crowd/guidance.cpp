#include "simcore/crowd/guidance.h"

namespace throng {
namespace {

/// Metres from a standing spot. Nearer than `settling`, an agent steps straight onto it.
constexpr float settlingDistance = 0.5F;
constexpr float closeEnough = 0.08F;

void refreshWaypoint(Simulation& sim, Slot slot) {
  const NavPoint& point = sim.agents.bodies.point[slot];
  const Target& target = sim.agents.target[slot];
  Progress& progress = sim.agents.progress[slot];
  const bool isAtCorner =
      !progress.waypoint.isFinal &&
      lengthSquared(progress.waypoint.aim - flat(point.position)) < square(1.2F);
  if (point.polygon == progress.polygon && sim.tick < progress.refreshAt && !isAtCorner) {
    return;
  }
  progress.waypoint = findWaypoint(sim.graph, sim.routes.at(target.goal), point, target.spot,
                                   sim.agents.identity[slot].clearance);
  progress.polygon = point.polygon;
  progress.refreshAt = sim.after(0.3F);
}

Intent intentToward(const Simulation& sim, Slot slot) {
  const Approach approach = sim.agents.target[slot].approach;
  const Waypoint& waypoint = sim.agents.progress[slot].waypoint;
  const Vec2 here = flat(sim.agents.position(slot));
  const float distance = glm::distance(here, waypoint.aim);

  const Vec2 ahead = waypoint.aim - here;
  Intent intent{.direction = unitOr(ahead + perpendicular(ahead) * waypoint.veer, {0, 0}),
                .speed = sim.agents.bodies.pace[slot]};
  if (waypoint.hasDoor) {
    intent.priority = -3.16F * glm::distance(here, waypoint.doorExit);
  }
  if (waypoint.isFinal && approach != Approach::Pass) {
    if (approach == Approach::Stop && distance < closeEnough) {
      return {};
    }
    intent.speed = std::min(intent.speed, 0.08F + 1.6F * distance);
    intent.isSettling = distance < settlingDistance;
  }
  return intent;
}

/// People who stand close together make a pocket that sidestepping never leaves. So someone who has
/// been held up for long walks off to one side for a moment, and tries again from there.
void takeDetour(Simulation& sim, Slot slot, Intent& intent) {
  Progress& progress = sim.agents.progress[slot];
  if (progress.heldUp > sim.pack.settings.ticksIn(3)) {
    Random& random = sim.agents.random[slot];
    progress.heldUp = 0;
    progress.detourUntil = sim.after(random.between(1, 2));
    progress.detourSide = random.unit() < 0.5F ? -1 : 1;
  }
  if (sim.tick < progress.detourUntil) {
    const Vec2 aside = perpendicular(intent.direction) * progress.detourSide;
    intent.direction = glm::normalize(aside - intent.direction * 0.4F);
  }
}

}  // namespace

void prepareRoutes(Simulation& sim) {
  for (const Slot slot : sim.agents.living) {
    if (const Target& target = sim.agents.target[slot]; target.approach != Approach::Stand) {
      sim.routes.require(sim.graph, target.goal, sim.layout.goals[target.goal]);
    }
  }
  sim.routes.trim();
}

void guide(Simulation& sim, Slot slot) {
  Bodies& bodies = sim.agents.bodies;
  Intent& intent = bodies.intent[slot];
  if (sim.agents.target[slot].approach == Approach::Stand) {
    intent = {};
    return;
  }
  const bool wasWalking = intent.direction != Vec2(0) && !intent.isSettling;
  refreshWaypoint(sim, slot);
  intent = intentToward(sim, slot);
  if (intent.direction == Vec2(0) || intent.isSettling) {
    return;
  }
  takeDetour(sim, slot, intent);
  if (!wasWalking) {
    bodies.heading[slot] = intent.direction;
  }
  if (sim.agents.distanceWalked[slot] == 0) {
    sim.agents.yaw[slot] = yawOfDirection(intent.direction);
  }
  // People turn round before they set off; they do not walk backwards.
  const float alignment = glm::dot(directionOfYaw(sim.agents.yaw[slot]), intent.direction);
  intent.speed *= std::clamp(0.6F + alignment, 0.15F, 1.0F);
}

void followStride(Simulation& sim, Slot slot) {
  Agents& agents = sim.agents;
  const Intent& intent = agents.bodies.intent[slot];
  const Target& target = agents.target[slot];
  const Archetype& archetype = sim.archetypeOf(slot);
  const bool isGoing = intent.direction != Vec2(0);
  float& yaw = agents.yaw[slot];
  if (isGoing && !intent.isSettling) {
    const float heading = yawOfDirection(agents.bodies.heading[slot]);
    yaw = turnToward(yaw, heading, archetype.maxYawRate * sim.tickSeconds);
  } else if (target.hasFacing) {
    yaw = turnToward(yaw, target.facing, archetype.rotateToTargetSpeed * sim.tickSeconds);
  }

  const Vec2 velocity = agents.bodies.velocity[slot];
  agents.distanceWalked[slot] += glm::length(velocity) * sim.tickSeconds;
  const bool isSlow = isGoing && glm::dot(velocity, intent.direction) < 0.3F * intent.speed;
  Tick& heldUp = agents.progress[slot].heldUp;
  heldUp = isSlow ? heldUp + 1 : std::max(0, heldUp - 2);
}

}  // namespace throng
