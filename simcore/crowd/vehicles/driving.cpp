#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/vehicles/internal.h"

namespace throng {
namespace {

using Mode = DrawnRoute::Mode;

// In m/s², and degrees a second.
constexpr float acceleration = 1.5F;
constexpr float braking = 2.5F;
constexpr float turnRate = 60;
/// The metres that it leaves in front, when it has stopped for someone or something.
constexpr float standingGap = 0.35F;

/// The next point at which a vehicle stands still.
struct Halt {
  float distance = noWay;  ///< Along the track.
  float metres = noWay;    ///< From the vehicle.
  Index point = noIndex;
};

const DrawnRoute& drawnRouteOf(const Simulation& sim, Index vehicle) {
  return sim.pack.routes[sim.pack.vehicles[vehicle].route.index];
}

Halt nextHalt(const Simulation& sim, Index vehicle) {
  const Drive& drive = driveOf(sim, vehicle);
  const DrawnRoute& route = drawnRouteOf(sim, vehicle);
  const Track& track = trackOf(sim, vehicle);
  Halt next;
  const auto consider = [&](Index point, bool mayBeHere) {
    const float distance = track.distances()[point];
    float metres = drive.isBackward ? drive.distance - distance : distance - drive.distance;
    metres += route.mode == Mode::Loop && metres <= 0 ? track.length() : 0;
    if ((metres > 0 || mayBeHere) && metres < next.metres) {
      next = {distance, metres, point};
    }
  };
  for (const RouteStop& stop : route.stops) {
    if (isIndexOf(stop.point, route.points)) {
      consider(stop.point, false);
    }
  }
  if (route.mode != Mode::Loop) {
    consider(drive.isBackward ? 0 : static_cast<Index>(route.points.size()) - 1, true);
  }
  return next;
}

float speedToStopWithin(float metres) {
  return std::sqrt(2 * braking * std::max(metres, 0.0F));
}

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
    if (own.isOnFloorOf(obstacle.position.y)) {
      most = std::min(most, speedBehind(own, speed, flat(obstacle.position), obstacle.velocity,
                                        obstacle.radius));
    }
  }
  return most;
}

/// Also notes which vehicle it is waiting for. At a crossing, the earlier in the level goes first.
float speedAmongVehicles(Simulation& sim, Index vehicle, float reach) {
  const Footprint own = footprintOf(sim, vehicle);
  Drive& drive = changeDrive(sim, vehicle);
  float most = noWay;
  Index nearest = noIndex;
  forEachVehicle(sim, [&](Index other) {
    const Footprint theirs = footprintOf(sim, other);
    const float theirReach = 3 * driveOf(sim, other).speed;
    const float apart = glm::distance(own.position, theirs.position) - glm::length(own.half) -
                        glm::length(theirs.half);
    if (other == drive.passes && apart > 0 && own.localOf(flat(theirs.position)).y < 0) {
      drive.passes = noIndex;
    }
    if (other == vehicle || other == drive.passes || apart > reach + theirReach ||
        own.localOf(flat(theirs.position)).y <= 0) {
      return;
    }
    Footprint claimed = theirs;
    if (other < vehicle && std::abs(cross(own.heading, theirs.heading)) > 0.5F) {
      claimed.position += atHeight(theirs.heading * (theirReach / 2), 0);
      claimed.half.y += theirReach / 2;
      claimed = claimed.overlaps(own) ? theirs : claimed;
    }
    constexpr float probeStep = 0.5F;
    for (int probe = 1; static_cast<float>(probe) * probeStep < reach + 2 * probeStep; ++probe) {
      if (const float metres = static_cast<float>(probe) * probeStep;
          footprintAfter(sim, vehicle, metres).overlaps(claimed)) {
        const float speed = speedToStopWithin(metres - 2 * probeStep);
        nearest = speed < most ? other : nearest;
        most = std::min(most, speed);
        break;
      }
    }
  });
  drive.blockedBy = most == 0 ? nearest : noIndex;
  return most;
}

/// Vehicles cannot leave their routes, so a ring of them who wait for each other would never move.
bool waitsForItself(const Simulation& sim, Index vehicle) {
  Index other = driveOf(sim, vehicle).blockedBy;
  for (std::size_t hops = 0; other > vehicle && hops < sim.pack.vehicles.size(); ++hops) {
    other = driveOf(sim, other).blockedBy;
  }
  return other == vehicle;
}

bool wouldTouchSomeone(const Simulation& sim, const Footprint& now, const Footprint& next) {
  bool touches = false;
  forEachBeside(sim, next, sim.layout.widestRadius, [&](const Neighbor& other) {
    const float gap = next.gapTo(other.position);
    touches |= gap < other.radius && gap < now.gapTo(other.position) - 1e-4F;
  });
  return touches;
}

void reachHalt(Simulation& sim, Index vehicle, const Halt& halt) {
  Drive& drive = changeDrive(sim, vehicle);
  const DrawnRoute& route = drawnRouteOf(sim, vehicle);
  drive.distance = halt.distance;
  drive.speed = 0;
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
  const float top = sim.pack.vehicles[vehicle].speed;
  const bool isBendAhead =
      top > speedInBends && glm::dot(heading, footprintAfter(sim, vehicle, reach).heading) < 0.85F;
  const float alignment = glm::dot(heading, footprintAfter(sim, vehicle, 0).heading);
  return (isBendAhead ? speedInBends : top) * std::clamp((alignment - 0.85F) / 0.13F, 0.0F, 1.0F);
}

void driveVehicle(Simulation& sim, Index vehicle) {
  Drive& drive = changeDrive(sim, vehicle);
  const Halt halt = nextHalt(sim, vehicle);
  const float length = trackOf(sim, vehicle).length();
  const bool hasEnded = halt.metres == 0 && drawnRouteOf(sim, vehicle).mode == Mode::Once;
  if (sim.tick < drive.waitsUntil || hasEnded || length == 0 ||
      sim.pack.vehicles[vehicle].speed == 0) {
    drive.speed = drive.wantedSpeed = 0;
    drive.blockedFor = 0;
    drive.blockedBy = noIndex;
    return;
  }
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
  const bool isStopped = wouldTouchSomeone(sim, footprintOf(sim, vehicle), next);
  const bool isHeld = isStopped || allowed < std::min(0.2F, free / 2);
  drive.blockedFor =
      std::clamp(drive.blockedFor + (isHeld ? 1 : -1 - drive.blockedFor / sim.ticksIn(2)), 0,
                 sim.ticksIn(3600));
  if (drive.blockedFor > sim.ticksIn(3) && waitsForItself(sim, vehicle)) {
    drive.passes = drive.blockedBy;
  }
  drive.speed = isStopped ? 0 : speed;
  if (isStopped) {
    return;
  }
  drive.position = next.position;
  drive.heading = next.heading;
  drive.distance += drive.isBackward ? -step : step;
  // The margin keeps rounding from carrying it onto a halt unnoticed.
  if (halt.metres - step < 0.005F) {
    reachHalt(sim, vehicle, halt);
  } else if (drive.distance >= length && drawnRouteOf(sim, vehicle).mode == Mode::Loop) {
    drive.distance = std::fmod(drive.distance, length);
  }
}

}  // namespace

// It follows the chord between its ends, which rounds the route's corners.
Footprint footprintAt(const Simulation& sim, Index vehicle, float distance) {
  const Track& track = trackOf(sim, vehicle);
  Footprint footprint = footprintOf(sim, vehicle);
  const float reach = std::min(std::max(footprint.half.y, 0.5F), track.length() / 5);
  const Vec3 rear = track.at(distance - reach);
  const Vec3 front = track.at(distance + reach);
  footprint.position = glm::mix(track.at(distance), (rear + front) / 2.0F, 0.5F);
  footprint.heading = unitOr(flat(driveOf(sim, vehicle).isBackward ? rear - front : front - rear),
                             footprint.heading);
  return footprint;
}

Footprint footprintAfter(const Simulation& sim, Index vehicle, float metres) {
  const Drive& drive = driveOf(sim, vehicle);
  metres = std::min(metres, nextHalt(sim, vehicle).metres);
  return footprintAt(sim, vehicle, drive.distance + (drive.isBackward ? -metres : metres));
}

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
