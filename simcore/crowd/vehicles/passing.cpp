#include "simcore/crowd/vehicles/internal.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

// Vehicles that meet head on each pull over, as far as the walls let them.

/// The metres that a vehicle leaves between its side and a wall.
constexpr float wallGap = 0.1F;

/// Returns the offset that takes a vehicle past an oncoming or a parked one, and 0 for any other.
float offsetToPass(const Simulation& sim, Index vehicle, Index other) {
  const Drive& drive = driveOf(sim, vehicle);
  const Footprint own = footprintOf(sim, vehicle);
  const Footprint theirs = footprintOf(sim, other);
  const float lengths = own.half.y + theirs.half.y;
  const float reach = lengths + 3 + 1.3F * passingWidthOf(own, theirs) / steepestSwerve +
                      1.5F * (drive.speed + driveOf(sim, other).speed);
  if (glm::distance(own.position, theirs.position) > reach || !own.isOnFloorOf(theirs.position.y)) {
    return 0;
  }
  const float sign = drive.facesBackward() ? -1 : 1;
  // The track may bend before it comes to the other, so the two are compared where it is nearest.
  std::pair nearest(noWay, drive.distance);
  for (int metres = 0; static_cast<float>(metres) < reach; ++metres) {
    const float distance = drive.distance + sign * static_cast<float>(metres);
    const Vec3 offset = trackOf(sim, vehicle).at(distance) - theirs.position;
    nearest = std::min(nearest, std::pair(lengthSquared(flat(offset)), distance));
  }
  const float besideAt = nearest.second;
  const Footprint beside = footprintOnTrack(sim, vehicle, besideAt);
  const Vec2 local = beside.localOf(flat(theirs.position));
  const bool isObstacle = isParkedObstacle(sim, vehicle, other);
  const bool isOncoming = sign * glm::dot(beside.heading, driveOf(sim, other).facing()) < -0.7F;
  if ((!isOncoming && !isObstacle) || sign * local.y < -lengths) {
    return 0;
  }
  const float usual = sim.pack.settings.laneSide == Settings::Side::Right ? sign : -sign;
  // They are not quite parallel where their routes part, and then the other takes up more room.
  const Footprint straight = footprintOnTrack(sim, other, driveOf(sim, other).distance);
  const float slant = std::abs(cross(beside.heading, straight.heading)) * theirs.half.y;
  const auto offsetOn = [&](float side) {
    return side * std::max(side * local.x + passingWidthOf(own, theirs) + slant, 0.0F);
  };
  const float side = drive.offset - local.x + 0.3F * usual > 0 ? 1 : -1;
  if (isObstacle) {
    // It will not move over in turn, so one side must have all of the room.
    const Room room = roomAlong(sim, vehicle, besideAt - lengths, besideAt + lengths, reach);
    return offsetOn(side) >= room.low && offsetOn(side) <= room.high ? offsetOn(side)
                                                                     : offsetOn(-side);
  }
  return offsetOn(side);
}

}  // namespace

Room roomAlong(const Simulation& sim, Index vehicle, float start, float end, float most) {
  const int steps = 1 + static_cast<int>(std::min(std::abs(end - start), 40.0F));
  Room room{-most, most};
  for (int step = 0; step <= steps; ++step) {
    const Footprint pose = footprintOnTrack(
        sim, vehicle, glm::mix(start, end, static_cast<float>(step) / static_cast<float>(steps)));
    const NavPoint ground = sim.navMesh.snap(pose.position);
    const Vec2 here = flat(ground.position);
    if (!ground.isValid() || glm::distance(here, flat(pose.position)) > pose.half.x) {
      continue;
    }
    const auto roomOn = [&](float side) {
      const Vec2 aim = here + pose.toLevel({side * (most + 2 * pose.half.x), 0});
      const Vec2 wall = walkStraight(sim.navMesh.graph(), ground.polygon, here, aim).point;
      return std::max(
          side * pose.localOf(wall).x + sim.pack.settings.agentRadius - pose.half.x - wallGap,
          0.0F);
    };
    room = {std::max(room.low, -roomOn(-1)), std::min(room.high, roomOn(1))};
  }
  return room;
}

void pullOver(Simulation& sim, Index vehicle) {
  constexpr float farthestOncoming = 80;
  Drive& drive = changeDrive(sim, vehicle);
  float offset = 0;
  forEachOtherWithin(sim, vehicle, farthestOncoming, [&](Index other, const Footprint& /*theirs*/) {
    const float needed = offsetToPass(sim, vehicle, other);
    offset = std::abs(needed) > std::abs(offset) ? needed : offset;
  });
  if (offset != 0) {
    // It must have time to come back before the street narrows.
    const float half = footprintOf(sim, vehicle).half.y;
    const float sign = drive.isBackward ? -1 : 1;
    const float ahead =
        std::min(std::abs(drive.offset) / steepestSwerve + 1, nextHalt(sim, vehicle).metres);
    const Room room = roomAlong(sim, vehicle, drive.distance - sign * half,
                                drive.distance + sign * (half + ahead), std::abs(offset));
    offset = std::clamp(offset, room.low, room.high);
  }
  drive.wantedOffset = offset;
}

}  // namespace throng
