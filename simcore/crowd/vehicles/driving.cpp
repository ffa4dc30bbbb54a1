#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/vehicles/internal.h"

namespace throng {
namespace {

using Mode = DrawnRoute::Mode;

// In m/s², degrees a second and m/s.
constexpr float acceleration = 1.5F;
constexpr float turnRate = 60;
constexpr float reversingSpeed = 1.2F;
/// The metres that it leaves in front, when it has stopped for someone or something.
constexpr float standingGap = 0.35F;

/// Returns the speed from which a vehicle can still stop for a body, unless that will be clear.
float speedBehind(const Footprint& own, float speed, Vec2 position, Vec2 velocity, float radius) {
  const Vec2 local = own.localOf(position);
  const Vec2 drift = own.toLocal(velocity);
  const float gap = local.y - own.half.y - radius;
  const float seconds = std::max(gap - standingGap, 0.0F) / std::max(speed - drift.y, 0.3F);
  if (local.y < own.half.y ||
      std::abs(local.x + drift.x * std::min(0.7F * seconds, 1.5F)) > own.half.x + radius + 0.03F) {
    return noWay;
  }
  return speedToStopWithin(gap - standingGap) + (gap > standingGap ? std::max(drift.y, 0.0F) : 0);
}

float speedAmongPeople(const Simulation& sim, Index vehicle, float reach) {
  const Footprint own = footprintOf(sim, vehicle);
  const float speed = driveOf(sim, vehicle).speed;
  Footprint ahead = own;
  ahead.position += atHeight(own.heading * (reach / 2), 0);
  float most = noWay;
  forEachBeside(sim, ahead, reach / 2 + 1, [&](const Neighbor& other) {
    most = std::min(most, speedBehind(own, speed, other.position, other.velocity, other.radius));
  });
  for (const PlayerState& player : playersOf(sim)) {
    if (own.isOnFloorOf(player.position.y)) {
      most = std::min(most, speedBehind(own, speed, flat(player.position), player.velocity, 0.5F));
    }
  }
  for (const Obstacle& obstacle : obstaclesOf(sim)) {
    const Vec2 offset = glm::abs(flat(obstacle.position - own.position)) - obstacle.reach();
    if (std::max(offset.x, offset.y) > own.half.y + reach + 10 ||
        !own.isOnFloorOf(obstacle.position.y)) {
      continue;
    }
    // A box counts as its corners, and its point that is nearest to the vehicle's nose.
    const Footprint core = obstacle.core();
    const Vec2 nose = core.localOf(flat(own.position) + own.heading * own.half.y);
    for (const Vec2 local :
         {nose, core.half, -core.half, core.half * Vec2(1, -1), core.half * Vec2(-1, 1)}) {
      const Vec2 point =
          flat(obstacle.position) + core.toLevel(glm::clamp(local, -core.half, core.half));
      most = std::min(most, speedBehind(own, speed, point, obstacle.velocity, obstacle.radius));
    }
  }
  return most;
}

/// Also notes which vehicle it is waiting for. At a crossing, the earlier in the level goes first.
float speedAmongVehicles(Simulation& sim, Index vehicle, float reach) {
  constexpr float secondsClaimed = 3;
  constexpr float longestClaim = 60;
  const Footprint own = footprintOf(sim, vehicle);
  Index nearest = findVehicleAwaited(sim, vehicle);
  float most = nearest != noIndex ? 0 : noWay;
  forEachOtherWithin(sim, vehicle, reach + longestClaim, [&](Index other, const Footprint& theirs) {
    const float claim = std::min(secondsClaimed * driveOf(sim, other).speed, longestClaim);
    if (gapBetween(own, theirs) > reach + claim + 2 * theirs.half.x / steepestSwerve ||
        own.localOf(flat(theirs.position)).y <= 0) {
      return;
    }
    Footprint claimed = groundKeptFor(sim, other);
    if (other < vehicle && std::abs(cross(own.heading, theirs.heading)) > 0.7F) {
      claimed = theirs;
      claimed.position += atHeight(theirs.heading * (claim / 2), 0);
      claimed.half.y += claim / 2;
    }
    claimed = claimed.overlaps(own) ? theirs : claimed;
    const float metres = metresUntilOverlap(sim, vehicle, claimed, reach + 1);
    if (const float speed = speedToStopWithin(metres - 1); metres != noWay && speed < most) {
      nearest = other;
      most = speed;
    }
  });
  changeDrive(sim, vehicle).blockedBy = most == 0 ? nearest : noIndex;
  return most;
}

bool wouldTouchSomeone(const Simulation& sim, const Footprint& now, const Footprint& next) {
  bool touches = false;
  forEachBeside(sim, next, sim.layout.widestRadius, [&](const Neighbor& other) {
    const float gap = next.gapTo(other.position);
    touches |= gap < other.radius && gap < now.gapTo(other.position) - 1e-4F;
  });
  return touches;
}

Index findVehicleStruck(const Simulation& sim, Index vehicle, const Footprint& next) {
  Index struck = noIndex;
  forEachOtherWithin(sim, vehicle, 1, [&](Index other, const Footprint& theirs) {
    // Two that start inside each other are free to part.
    struck = next.overlaps(theirs) && !footprintOf(sim, vehicle).overlaps(theirs) ? other : struck;
  });
  return struck;
}

void shuffleIfWedged(Simulation& sim, Index vehicle) {
  Drive& drive = changeDrive(sim, vehicle);
  const float offset = offsetToGetFree(sim, vehicle);
  if (offset == drive.offset) {
    return;
  }
  const Footprint now = footprintOf(sim, vehicle);
  Footprint next = now;
  next.position += atHeight(
      footprintOnTrack(sim, vehicle, drive.distance).toLevel({offset - drive.offset, 0}), 0);
  if (findVehicleStruck(sim, vehicle, next) == noIndex && !wouldTouchSomeone(sim, now, next)) {
    drive.position = next.position;
    drive.offset = offset;
  }
}

void reachHalt(Simulation& sim, Index vehicle, const Halt& halt) {
  Drive& drive = changeDrive(sim, vehicle);
  const DrawnRoute& route = drawnRouteOf(sim, vehicle);
  drive.distance = halt.distance;
  drive.speed = 0;
  if (drive.isReversing()) {
    stopGivingWay(sim, vehicle);
    return;
  }
  if (const RouteStop* stop = route.stopAt(halt.point)) {
    drive.waitsUntil = sim.after(drive.random.between(stop->wait.low, stop->wait.high));
  }
  if (route.mode == Mode::PingPong &&
      halt.distance == (drive.isBackward ? 0 : trackOf(sim, vehicle).length())) {
    drive.isBackward = !drive.isBackward;
  }
}

/// Returns its speed on an empty road. It slows for bends, and turns on the spot at sharp ones.
float freeSpeedOf(const Simulation& sim, Index vehicle, float reach) {
  constexpr float speedInBends = 3;
  const Vec2 heading = driveOf(sim, vehicle).heading;
  const float top = std::min(sim.pack.vehicles[vehicle].speed,
                             driveOf(sim, vehicle).isReversing() ? reversingSpeed : noWay);
  const bool isBendAhead =
      top > speedInBends && glm::dot(heading, footprintAfter(sim, vehicle, reach).heading) < 0.85F;
  const float alignment = glm::dot(heading, footprintAfter(sim, vehicle, 0).heading);
  return (isBendAhead ? speedInBends : top) * std::clamp((alignment - 0.85F) / 0.13F, 0.0F, 1.0F);
}

void driveVehicle(Simulation& sim, Index vehicle) {
  Drive& drive = changeDrive(sim, vehicle);
  if (sim.tick < drive.waitsUntil || isParked(sim, vehicle)) {
    drive.speed = drive.wantedSpeed = 0;
    drive.blockedFor = drive.deadlockedFor = 0;
    drive.blockedBy = noIndex;
    return;
  }
  settleDeadlock(sim, vehicle);
  pullOver(sim, vehicle);
  shuffleIfWedged(sim, vehicle);
  const Halt halt = nextHalt(sim, vehicle);
  const float length = trackOf(sim, vehicle).length();
  const float reach = 1.5F + square(drive.speed) / braking;
  const float free = freeSpeedOf(sim, vehicle, reach);
  drive.wantedSpeed =
      std::min({free, speedToStopWithin(halt.metres), speedAmongVehicles(sim, vehicle, reach)});
  const float allowed = std::min(drive.wantedSpeed, speedAmongPeople(sim, vehicle, reach));
  const float speed =
      std::clamp(allowed, std::max(drive.speed - 2 * braking * sim.tickSeconds, 0.0F),
                 drive.speed + acceleration * sim.tickSeconds);
  const float step = std::min(speed * sim.tickSeconds, halt.metres);
  Footprint next = footprintAfter(sim, vehicle, step);
  next.heading = turnToward(drive.heading, next.heading, turnRate * sim.tickSeconds);
  if (const NavPoint ground = sim.navMesh.snap(atHeight(flat(next.position), drive.position.y));
      ground.isValid()) {
    next.position.y =
        glm::mix(drive.position.y, ground.position.y, std::min(10 * sim.tickSeconds, 1.0F));
  }
  if (speed > 0.2F && findVehicleStruck(sim, vehicle, next) != noIndex) {
    // It may get by if it does not turn.
    next.heading = drive.heading;
  }
  const Index struck = findVehicleStruck(sim, vehicle, next);
  drive.blockedBy = struck != noIndex ? struck : drive.blockedBy;
  const bool isStopped =
      struck != noIndex || wouldTouchSomeone(sim, footprintOf(sim, vehicle), next);
  const bool isHeld = isStopped || allowed < std::min(0.2F, free / 2);
  drive.blockedFor =
      std::clamp(drive.blockedFor + (isHeld ? 1 : -1 - drive.blockedFor / sim.ticksIn(2)), 0,
                 sim.ticksIn(3600));
  drive.speed = isStopped ? 0 : speed;
  if (isStopped) {
    return;
  }
  drive.position = next.position;
  drive.heading = next.heading;
  drive.offset = offsetAfter(drive, step);
  drive.distance += drive.isBackward ? -step : step;
  // The margin keeps rounding from carrying it onto a halt unnoticed.
  if (halt.metres - step < 0.005F) {
    reachHalt(sim, vehicle, halt);
  } else if (drawnRouteOf(sim, vehicle).mode == Mode::Loop) {
    drive.distance -= std::floor(drive.distance / length) * length;
  }
}

}  // namespace

bool isNearVehicle(const Simulation& sim, Vec3 feet, float gap) {
  bool isNear = false;
  forEachVehicle(sim, [&](Index vehicle) {
    const Footprint footprint = footprintOf(sim, vehicle);
    isNear |= footprint.isOnFloorOf(feet.y) && footprint.gapTo(flat(feet)) < gap;
  });
  return isNear;
}

void driveVehicles(Simulation& sim) {
  forEachVehicle(sim, [&](Index vehicle) { driveVehicle(sim, vehicle); });
}

}  // namespace throng
