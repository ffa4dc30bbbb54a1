#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/motion/lanes.h"
#include "simcore/crowd/players/players.h"

namespace throng {
namespace {

/// An agent who is nearer than this many metres to a standing spot steps straight onto it.
constexpr float settlingDistance = 0.5F;
constexpr float closeEnough = 0.08F;

/// Whether a parked obstacle is just ahead on a lane or a route, or closes the way farther on.
bool leadsToObstacle(const Ways& ways, const WaypointQuery& query, const Waypoint& led) {
  constexpr float longestSidestep = 6;
  const Vec2 here = flat(query.from.position);
  if (!ways.detours()->canWalkStraight(query.from, here + 2.0F * (led.aim - here))) {
    return true;
  }
  const auto [route, start] = ways.routeFor(query);
  return lengthOfWay(*route, start) >
         lengthOfWay(*ways.routes().routeTo(query.goal, query.limits), query.from) +
             longestSidestep;
}

Waypoint chooseWaypoint(Simulation& sim, AgentIndex agent, const WaypointQuery& query) {
  const Ways& ways = sim.waysOf(agent);
  const bool isOnRoute = goalOf(sim, agent).activity == Activity::OnRoute;
  if (hasMark(sim, agent)) {
    return ways.findWaypoint(query);
  }
  std::optional<Waypoint> led;
  if (isOnRoute && tripOf(sim, agent).lane == noIndex) {
    led = waypointStraightTo(ways.graph(), ways.routes(), query, pointOnCourse(sim, agent));
  } else if (!isOnRoute && !sim.layout.lanes.nodes().empty()) {
    led = followLane(sim, agent, query);
  }
  if (led && ways.detours() != nullptr && leadsToObstacle(ways, query, *led)) {
    forgetLane(sim, agent);
    ownMotion(sim).progress[agent].looksForLaneAt = sim.after(3);
    led.reset();
  }
  return led ? *led : ways.findWaypoint(query);
}

void refreshWaypoint(Simulation& sim, AgentIndex agent) {
  const Body& body = bodyOf(sim, agent);
  Progress& progress = ownMotion(sim).progress[agent];
  if (!followsRoute(sim, agent)) {
    progress.waypoint = {.aim = flat(legOf(sim, agent).spot.position), .isFinal = true};
    return;
  }
  // Someone who is held up may be pushed aside without getting any farther.
  const Vec2 here = flat(body.point.position);
  const bool isOutOfDate =
      sim.tick >= progress.refreshAt ||
      lengthSquared(here - progress.refreshedAt) > square(progress.waypoint.range);
  if (isOutOfDate) {
    const float crowding = wasJustSteered(sim, agent) ? 1 : std::min(1.0F, 0.491F * body.crowding);
    WaypointQuery query = walkOf(sim, agent);
    query.crowding = crowding;
    progress.waypoint = chooseWaypoint(sim, agent, query);
    // A route can cross a door's line and come back, which would send the agent to and fro.
    if (progress.stalled >= sim.ticksIn(4) && progress.heldUp == 0 && !isInJam(sim, agent)) {
      progress.waypoint.makesForDoor = false;
    }
    progress.refreshedAt = here;
    progress.refreshAt =
        progress.heldUp > 0 ? sim.after(0.5F) : sim.nextTurnOf(agent, sim.ticksIn(2));
  }
}

/// On a common staircase, people make about 0.6 m/s over the ground going up, and 0.7 going down.
float slowingBy(float slope) {
  return 1 + (slope > 0 ? 3.3F : 2.6F) * square(slope);
}

float wantedSpeed(const Simulation& sim, AgentIndex agent, float own) {
  const MovementSettings& settings = sim.archetypeOf(agent);
  const float nearby = paceNearby(sim, agent);
  float speed = own;
  if (nearby > 0) {
    // Matching the pace of a jam must not bring people to a stop.
    speed += (std::max(nearby, 0.3F * own) - own) * settings.matchVelStrength /
             (1 + settings.matchVelStrength);
  }
  constexpr float responseTime = 0.18F;
  return (settings.clampMovementSpeed ? std::min(speed, own) : speed) /
         ((1 + settings.velocityDamping * responseTime) * slowingBy(stanceOf(sim, agent).slope));
}

void keepWithGroup(const Simulation& sim, AgentIndex agent, Intent& intent) {
  const Membership& membership = membershipOf(sim, agent);
  const Waypoint& waypoint = sim.motion->progress[agent].waypoint;
  const float strength = sim.archetypeOf(agent).groupAttractionStrength;
  // Close to its place, it goes by where the others are. Farther off, it goes by its lead.
  const bool isClose = lengthSquared(membership.place) < square(2.5F);
  const float behind = isClose ? glm::dot(membership.place, intent.direction) : 1 - membership.lead;
  intent.speed = std::min(
      intent.speed, membership.pace * (1 + std::clamp(0.5F * strength * behind, -0.5F, 0.3F)));

  const Vec2 here = flat(positionOf(sim, agent));
  const bool isNarrow =
      waypoint.door.isSet() && lengthSquared(waypoint.door.middle() - here) < square(3);
  if (isClose && !isNarrow && lengthSquared(waypoint.aim - here) > square(1.5F)) {
    const float aside =
        std::clamp(0.8F * strength * cross(intent.direction, membership.place), -0.5F, 0.5F);
    intent.direction = glm::normalize(intent.direction + perpendicular(intent.direction) * aside);
  }
}

float stoppingDistance(const Simulation& sim, AgentIndex agent) {
  const LocomotionStyle* style = locomotionStyleOf(sim, agent);
  return style != nullptr && goalOf(sim, agent).isPresent && !hasMark(sim, agent)
             ? style->distanceThreshold
             : closeEnough;
}

/// Whether a runner gets no nearer though it has room. Its wide turn can overshoot the mouth of an
/// alley again and again.
bool isOvershooting(const Simulation& sim, AgentIndex agent, float speed) {
  constexpr float slowestRun = 2;
  return speed > slowestRun && sim.motion->progress[agent].stalled >= sim.ticksIn(2) &&
         bodyOf(sim, agent).crowding < 0.5F;
}

Intent intentTowardWaypoint(const Simulation& sim, AgentIndex agent, float pace) {
  const Approach approach = legOf(sim, agent).approach;
  const Progress& progress = sim.motion->progress[agent];
  const Waypoint& waypoint = progress.waypoint;
  const Vec2 here = flat(positionOf(sim, agent));
  const float distance = glm::distance(here, waypoint.aim);
  Intent intent{.direction = directionToward(waypoint, here, sim.identityOf(agent).lane),
                .speed = wantedSpeed(sim, agent, pace)};
  if (membershipOf(sim, agent).pace > 0 && intent.direction != Vec2(0) && !hasMark(sim, agent)) {
    keepWithGroup(sim, agent, intent);
  }
  if (waypoint.door.isSet()) {
    intent.throughDoor = glm::normalize(perpendicular(waypoint.door.start - waypoint.door.end));
    // A wide body has no room to swing wide.
    intent.urgency = leastRoomFor(sim, agent) > 0 ? 8 : intent.urgency;
    // Whoever is nearer to the door goes first.
    intent.priority = -1.62F * glm::distance(here, waypoint.door.middle());
  }
  // An unhurried turn would circle a spot that is near.
  const float sharpTurn = 2 * intent.speed / std::max(distance, 0.1F);
  if (waypoint.isFinal) {
    intent.urgency = sharpTurn;
  } else if (progress.laneNode != noIndex || isOvershooting(sim, agent, intent.speed)) {
    intent.urgency = std::max(intent.urgency, sharpTurn);
  }
  if (waypoint.isFinal && approach != Approach::Pass) {
    if (approach == Approach::Stop && distance < stoppingDistance(sim, agent)) {
      return {};
    }
    intent.speed = std::min(intent.speed, 0.08F + 1.6F * distance);
    // A spot that is one agent's alone is reached even when a player or an obstacle is on it.
    intent.isForcing = approach == Approach::StopExactly && distance < 1 &&
                       progress.keptOut > sim.ticksIn(4) && !isSpotShared(sim, agent);
    intent.isSettling = distance < settlingDistance || intent.isForcing;
  }
  return intent;
}

/// Stops the agent at its place in the line for a link, until there is room to move up.
void keepPlaceInLine(Simulation& sim, AgentIndex agent, bool wasWalking) {
  Intent& intent = ownMotion(sim).bodies[agent].intent;
  const float way = wayToPlaceInLine(sim, agent);
  if (const Vec2 out = wayOutOfCabin(sim, agent); out != Vec2(0)) {
    intent = {out, 0.6F};
  } else if (way < (wasWalking ? 0 : 0.2F)) {
    intent = {};
  } else {
    intent.speed = std::min(intent.speed, 0.25F + 1.6F * way);
  }
}

void stepOut(Simulation& sim, AgentIndex agent, bool wasWalking) {
  Body& body = ownMotion(sim).bodies[agent];
  considerAnotherDoor(sim, agent);
  goRoundKeepOut(sim, agent, body.intent);
  followWayRound(sim, agent, body.intent);
  if (!wasWalking) {
    body.heading = body.intent.direction;
  }
  Vec2& facing = ownMotion(sim).stances[agent].facing;
  if (sim.identityOf(agent).spawnedAt == sim.tick) {
    facing = body.intent.direction;
  }
  // People turn round before they set off; they do not walk backwards.
  body.intent.speed *= std::clamp(0.6F + glm::dot(facing, body.intent.direction), 0.15F, 1.0F);
}

/// The nearest walls stay the same for a part of the way to them, so the next look can wait.
void lookForWalls(Simulation& sim, AgentIndex agent, float pace) {
  Body& body = ownMotion(sim).bodies[agent];
  const float gap = findNearWalls(sim.graphOf(agent), body.point, body.nearWalls);
  const float metres = std::max(0.15F, gap / 2);
  ownMotion(sim).progress[agent].looksForWallsAt = sim.after(metres / std::max(pace, 1.0F));
}

/// Those who stand still hold their ground against all but players, and leave the avoiding to
/// those who walk.
SteeringTuning tuningOf(const Simulation& sim, AgentIndex agent, float pace, float seconds) {
  const MovementSettings& settings = sim.archetypeOf(agent);
  const Intent& intent = bodyOf(sim, agent).intent;
  const bool avoidsOthers = !intent.isStanding();
  return {.seconds = seconds,
          .topSpeed = pace * (settings.clampMovementSpeed ? 1.1F : 2),
          .hurry = settings.clampMovementSpeed ? 0 : 0.4F,
          .firmness = settings.followPathStrength,
          .careForOthers = avoidsOthers ? settings.avoidOtherStrength : 0,
          .careForPlayers = intent.isForcing ? 0 : settings.avoidPlayerStrength};
}

/// A clip can carry someone sideways or backwards without turning it, and so can backing away.
bool keepsFacing(const Simulation& sim, const Action& action) {
  const Behavior& behavior = *sim.pack.behaviors[action.behavior];
  const Playlist* playlist = behavior.playlist();
  return (playlist != nullptr && playlist->useRootMotion) || behavior.facesFocus() ||
         behavior.scene() != nullptr;
}

/// Someone who backs away does not press into whoever is behind.
float speedOfBacking(const Simulation& sim, AgentIndex agent, const Intent& intent) {
  constexpr float secondsToClose = 0.4F;
  const Vec3 here = positionOf(sim, agent);
  const float own = fullRadiusOf(sim, agent);
  float speed = intent.speed;
  sim.grid.forEachWithin(here, own + sim.layout.widestRadius + 0.3F, [&](const Neighbor& other) {
    const Vec2 offset = other.position - flat(here);
    const float gap = glm::length(offset);
    if (glm::dot(offset, intent.direction) > 0.7F * gap) {
      const float room = gap - own - fullRadiusOf(sim, other.agent);
      speed = std::min(speed, room / secondsToClose + glm::dot(other.velocity, intent.direction));
    }
  });
  return std::max(speed, 0.0F);
}

Intent intentTowardMark(Simulation& sim, AgentIndex agent, float pace, Tick ticks) {
  // One who has made way for a walker is brought back by the jam, when the walker has passed.
  if (jamPartOf(sim, agent).isAway && isAtMark(sim, agent, 1.5F) &&
      glm::distance(jamPartOf(sim, agent).home, flat(markOf(sim, agent).spot.position)) < 0.2F) {
    return {};
  }
  refreshWaypoint(sim, agent);
  const Intent intent = intentTowardWaypoint(sim, agent, pace);
  Progress& progress = ownMotion(sim).progress[agent];
  if (intent.isStanding()) {
    progress.stalled = 0;
  } else {
    reviewProgress(sim, agent, ticks);
  }
  return intent;
}

}  // namespace

bool followsRoute(const Simulation& sim, AgentIndex agent) {
  if (hasMark(sim, agent)) {
    return markOf(sim, agent).needsRoute && findsPaths(sim, agent);
  }
  const Target& target = targetOf(sim, agent);
  return target.approach != Approach::Stand && target.hasRoute() && findsPaths(sim, agent);
}

void steerInJam(Simulation& sim, AgentIndex agent, Vec2 velocity) {
  Body& body = ownMotion(sim).bodies[agent];
  ownMotion(sim).jamParts[agent].wanted = body.intent.direction * body.intent.speed;
  body.intent.direction = unitOr(velocity, body.intent.direction);
  body.intent.speed = glm::length(velocity);
  body.intent.isSettling = true;
  body.tuning = tuningOf(sim, agent, std::max(paceOf(sim, agent), 1.0F), sim.tickSeconds);
  lookForWalls(sim, agent, 1);
  sim.agents.skipTicks(agent, 0);
}

void guide(Simulation& sim, AgentIndex agent, float seconds) {
  Tick& guidedAt = ownMotion(sim).progress[agent].guidedAt;
  const Tick ticks = std::clamp(sim.tick - std::exchange(guidedAt, sim.tick), 0, sim.ticksIn(0.5F));
  Body& body = ownMotion(sim).bodies[agent];
  const bool wasWalking = body.intent.isWalking();
  float pace = paceOf(sim, agent);
  if (const auto stumbling =
          sim.motion->stumbles.empty() ? std::nullopt : intentInStumble(sim, agent)) {
    body.intent = *stumbling;
    pace = std::max(pace, body.intent.speed);
  } else if (isPaused(sim, agent) || targetOf(sim, agent).approach == Approach::Stand) {
    const Action& action = actionOf(sim, agent);
    body.intent = {unitOr(action.velocity, {0, 0}), glm::length(action.velocity)};
    body.intent.isSettling = !body.intent.isStanding() && keepsFacing(sim, action);
    if (body.intent.isSettling && sim.pack.behaviors[action.behavior]->facesFocus()) {
      body.intent.speed = speedOfBacking(sim, agent, body.intent);
    }
    pace = std::max(pace, body.intent.speed);
    if (hasMark(sim, agent)) {
      body.intent = intentTowardMark(sim, agent, pace, ticks);
    }
    Tick& paused = ownMotion(sim).progress[agent].paused;
    paused = std::min(paused + (isPaused(sim, agent) ? ticks : 0), sim.ticksIn(3600));
  } else {
    refreshWaypoint(sim, agent);
    body.intent = intentTowardWaypoint(sim, agent, pace);
    if (isInLine(sim, agent)) {
      keepPlaceInLine(sim, agent, wasWalking);
    } else if (!body.intent.isStanding() || isUnderWay(sim, agent)) {
      reviewProgress(sim, agent, ticks);
    }
  }
  if (body.intent.isWalking()) {
    stepOut(sim, agent, wasWalking);
  }
  body.tuning = tuningOf(sim, agent, pace, seconds);
  noticeStrait(sim, agent);
  const bool isMoving = !body.intent.isStanding() || body.velocity != Vec2(0);
  if (isMoving && sim.tick >= sim.motion->progress[agent].looksForWallsAt) {
    lookForWalls(sim, agent, pace);
  }
}

}  // namespace throng
