#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/vehicles/internal.h"

namespace throng {
namespace {

// Vehicles can wait for each other in a ring, as two do in a narrow street. The one that has least
// far to go then reverses until it is out of the way. Those that are wedged shuffle sideways.

/// In metres.
constexpr int longestReverse = 200;

/// Returns the least metres from a corner of either box to the other.
float clearanceBetween(const Footprint& one, const Footprint& other) {
  float least = noWay;
  for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
    least = std::min({least, other.gapTo(flat(one.position) + one.toLevel(one.half * corner)),
                      one.gapTo(flat(other.position) + other.toLevel(other.half * corner))});
  }
  return least;
}

/// Whether a box lies on what is left of a vehicle's way past it.
bool isInWayOf(const Simulation& sim, Index vehicle, Footprint box) {
  const Footprint own = footprintOf(sim, vehicle);
  box.half += passingGap / 4;
  const float reach = glm::distance(own.position, box.position) + own.half.y + box.half.y;
  return metresUntilOverlap(sim, vehicle, box, reach) != noWay;
}

/// Returns how far a vehicle must reverse to let another by, or `noWay` if its route has no room.
float metresToReverse(const Simulation& sim, Index vehicle, Index other) {
  const Drive& drive = driveOf(sim, vehicle);
  if (drive.isReversing()) {
    return noWay;
  }
  const Footprint own = footprintOf(sim, vehicle);
  const Footprint theirs = footprintOf(sim, other);
  const bool isOncoming = glm::dot(footprintAfter(sim, vehicle, 0).heading,
                                   footprintAfter(sim, other, 0).heading) < -0.7F;
  const float width = 2 * theirs.half.x + passingGap;
  const float swerve = isOncoming ? passingWidthOf(own, theirs) / 2 / steepestSwerve : 0;
  const bool isLoop = drawnRouteOf(sim, vehicle).mode == DrawnRoute::Mode::Loop;
  const float length = trackOf(sim, vehicle).length();
  const float behind = isLoop             ? length
                       : drive.isBackward ? length - drive.distance
                                          : drive.distance;
  for (int step = 1; step <= longestReverse && static_cast<float>(step) + swerve < behind; ++step) {
    const auto metres = static_cast<float>(step);
    const float distance = drive.distance + (drive.isBackward ? metres : -metres);
    if (isOncoming) {
      const Room room =
          roomAlong(sim, vehicle, distance - own.half.y, distance + own.half.y, width);
      if (room.high - room.low >= width) {
        return metres + swerve;
      }
    } else if (!isInWayOf(sim, other, footprintOnTrack(sim, vehicle, distance))) {
      return metres;
    }
  }
  return noWay;
}

/// Sets a vehicle reversing for another or, with `noIndex`, going forward again.
void changeGear(Drive& drive, Index yieldsTo) {
  drive.yieldsTo = yieldsTo;
  drive.isBackward = !drive.isBackward;
  drive.heading = -drive.heading;
  drive.blockedBy = noIndex;
}

/// Follows who waits for whom. Returns the vehicle itself if it is in a ring, another if it waits
/// behind a ring or a parked one, and `noIndex` if the first in the line can move.
Index endOfWait(const Simulation& sim, Index vehicle) {
  Index other = driveOf(sim, vehicle).blockedBy;
  for (std::size_t hops = 0;
       other != noIndex && other != vehicle && hops < sim.pack.vehicles.size(); ++hops) {
    if (isParkedObstacle(sim, vehicle, other)) {
      break;
    }
    other = driveOf(sim, other).blockedBy;
  }
  return other;
}

void breakDeadlock(Simulation& sim, Index vehicle) {
  std::tuple best(noWay, noIndex, noIndex);
  Index waiter = vehicle;
  do {
    const Index blocker = driveOf(sim, waiter).blockedBy;
    if (const float metres = metresToReverse(sim, blocker, waiter); metres < std::get<0>(best)) {
      best = {metres, blocker, waiter};
    }
    waiter = blocker;
  } while (waiter != vehicle);
  if (const auto [metres, yielder, passer] = best;
      metres != noWay && driveOf(sim, yielder).speed == 0) {
    changeGear(changeDrive(sim, yielder), passer);
  }
}

/// Returns what holds a vehicle and will not move first: another, or someone who is in a seat.
std::optional<Footprint> findWedge(const Simulation& sim, Index vehicle) {
  const Drive& drive = driveOf(sim, vehicle);
  std::optional<Footprint> wedge;
  if (drive.deadlockedFor >= sim.ticksIn(3) && endOfWait(sim, vehicle) != noIndex) {
    wedge = footprintOf(sim, drive.blockedBy);
  } else if (drive.blockedFor >= sim.ticksIn(5) && drive.blockedBy == noIndex) {
    const Footprint own = footprintOf(sim, vehicle);
    forEachBeside(sim, own, 1, [&](const Neighbor& other) {
      if (isCarried(sim, other.agent) && own.gapTo(other.position) < other.radius + 0.5F) {
        wedge = {atHeight(other.position, other.height), own.heading, Vec2(other.radius), 1};
      }
    });
  }
  return wedge;
}

bool hasGoneBy(const Simulation& sim, Index other, Index vehicle) {
  const Footprint theirs = footprintAfter(sim, other, 0);
  return isParked(sim, other) ||
         (driveOf(sim, other).blockedBy != vehicle &&
          theirs.localOf(flat(driveOf(sim, vehicle).position)).y < -theirs.half.y);
}

}  // namespace

void settleDeadlock(Simulation& sim, Index vehicle) {
  Drive& drive = changeDrive(sim, vehicle);
  const Index awaited = endOfWait(sim, vehicle);
  const bool isInRing = awaited == vehicle;
  drive.deadlockedFor =
      std::clamp(drive.deadlockedFor + (awaited != noIndex ? 1 : -2), 0, sim.ticksIn(3600));
  // A level with no room to pass must not lock a game. By now it has been reported as stuck.
  if (isInRing && drive.deadlockedFor > sim.ticksIn(65)) {
    drive.passes = drive.blockedBy;
    drive.deadlockedFor = 0;
  } else if (drive.passes != noIndex &&
             gapBetween(footprintOf(sim, vehicle), footprintOf(sim, drive.passes)) > 3) {
    drive.passes = noIndex;
  }
  if (drive.isReversing() && drive.speed == 0 && hasGoneBy(sim, drive.yieldsTo, vehicle)) {
    stopGivingWay(sim, vehicle);
  } else if (sim.tick % sim.ticksIn(1) == 0 && isInRing) {
    breakDeadlock(sim, vehicle);
  }
}

Index findVehicleAwaited(const Simulation& sim, Index vehicle) {
  const Index other = driveOf(sim, vehicle).yieldsTo;
  if (other == noIndex || driveOf(sim, other).blockedBy == vehicle) {
    return noIndex;
  }
  const Footprint own = footprintOf(sim, vehicle);
  const Footprint theirs = footprintOf(sim, other);
  const bool isFarAhead = gapBetween(own, theirs) > passingWidthOf(own, theirs) / steepestSwerve;
  return isFarAhead || !isInWayOf(sim, other, own) ? other : noIndex;
}

float offsetToGetFree(const Simulation& sim, Index vehicle) {
  constexpr float shufflingSpeed = 0.4F;
  const Drive& drive = driveOf(sim, vehicle);
  const std::optional<Footprint> blocker = findWedge(sim, vehicle);
  if (!blocker) {
    return drive.offset;
  }
  const Footprint pose = footprintOnTrack(sim, vehicle, drive.distance);
  const auto clearanceOn = [&](float side) {
    Footprint moved = footprintOf(sim, vehicle);
    moved.position += atHeight(pose.toLevel({0.1F * side, 0}), 0);
    // Where the two lie square to each other, it moves away from the other's middle.
    return clearanceBetween(moved, *blocker) +
           0.01F * glm::distance(moved.position, blocker->position);
  };
  const float offset = drive.offset + (clearanceOn(1) >= clearanceOn(-1) ? 1 : -1) *
                                          shufflingSpeed * sim.tickSeconds;
  const Room room = roomAlong(sim, vehicle, drive.distance - pose.half.y,
                              drive.distance + pose.half.y, 6 * glm::length(pose.half));
  return std::clamp(offset, std::min(room.low, drive.offset), std::max(room.high, drive.offset));
}

void stopGivingWay(Simulation& sim, Index vehicle) {
  changeGear(changeDrive(sim, vehicle), noIndex);
}

}  // namespace throng
