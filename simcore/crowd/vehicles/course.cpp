#include "simcore/crowd/vehicles/internal.h"

namespace throng {

// Where a vehicle's route takes it next.

Halt nextHalt(const Simulation& sim, Index vehicle) {
  const Drive& drive = driveOf(sim, vehicle);
  const DrawnRoute& route = drawnRouteOf(sim, vehicle);
  const Track& track = trackOf(sim, vehicle);
  const bool isLoop = route.mode == DrawnRoute::Mode::Loop;
  Halt next;
  const auto consider = [&](Index point, bool mayBeHere) {
    const float distance = track.distances()[point];
    float metres = drive.isBackward ? drive.distance - distance : distance - drive.distance;
    metres += isLoop && metres <= 0 ? track.length() : 0;
    if ((metres > 0 || mayBeHere) && metres < next.metres) {
      next = {distance, metres, point};
    }
  };
  for (const RouteStop& stop : route.stops) {
    if (isIndexOf(stop.point, route.points) && !drive.isReversing()) {
      consider(stop.point, false);
    }
  }
  if (!isLoop) {
    consider(drive.isBackward ? 0 : static_cast<Index>(route.points.size()) - 1, true);
  }
  return next;
}

bool isParked(const Simulation& sim, Index vehicle) {
  const Drive& drive = driveOf(sim, vehicle);
  const float length = trackOf(sim, vehicle).length();
  return length == 0 || sim.pack.vehicles[vehicle].speed == 0 ||
         (drawnRouteOf(sim, vehicle).mode == DrawnRoute::Mode::Once && !drive.isReversing() &&
          drive.distance >= length);
}

bool isParkedObstacle(const Simulation& sim, Index vehicle, Index other) {
  const DrawnRoute& route = drawnRouteOf(sim, vehicle);
  return isParked(sim, other) &&
         (&route != &drawnRouteOf(sim, other) || sim.pack.vehicles[other].speed == 0);
}

// It follows the chord between its ends, which rounds the route's corners.
Footprint footprintOnTrack(const Simulation& sim, Index vehicle, float distance) {
  const Track& track = trackOf(sim, vehicle);
  Footprint footprint = footprintOf(sim, vehicle);
  const float reach = std::min(std::max(footprint.half.y, 0.5F), track.length() / 5);
  const Vec3 rear = track.at(distance - reach);
  const Vec3 front = track.at(distance + reach);
  footprint.position = glm::mix(track.at(distance), (rear + front) / 2.0F, 0.5F);
  footprint.heading =
      unitOr(flat(front - rear),
             driveOf(sim, vehicle).isBackward ? -footprint.heading : footprint.heading);
  return footprint;
}

float offsetAfter(const Drive& drive, float metres) {
  const float most = steepestSwerve * metres;
  return std::clamp(drive.wantedOffset, drive.offset - most, drive.offset + most);
}

Footprint footprintAfter(const Simulation& sim, Index vehicle, float metres) {
  const Drive& drive = driveOf(sim, vehicle);
  const float sign = drive.isBackward ? -1 : 1;
  metres = std::min(metres, nextHalt(sim, vehicle).metres);
  Footprint footprint = footprintOnTrack(sim, vehicle, drive.distance + sign * metres);
  const float offset = offsetAfter(drive, metres);
  const float length = 2 * footprint.half.y;
  const Vec2 way(offsetAfter(drive, metres + length) - offset, sign * length);
  footprint.position += atHeight(footprint.toLevel({offset, 0}), 0);
  footprint.heading = unitOr(footprint.toLevel(way), footprint.heading);
  return footprint;
}

Footprint groundKeptFor(const Simulation& sim, Index vehicle) {
  const Drive& drive = driveOf(sim, vehicle);
  Footprint box = footprintOf(sim, vehicle);
  if (drawnRouteOf(sim, vehicle).mode != DrawnRoute::Mode::PingPong || drive.isReversing()) {
    return box;
  }
  const float length = trackOf(sim, vehicle).length();
  const float left = drive.isBackward ? drive.distance : length - drive.distance;
  const Footprint aligned = footprintAfter(sim, vehicle, 0);
  const float swerve = box.half.x / steepestSwerve;
  const bool isTurning = length - left < 0.01F && glm::dot(aligned.heading, box.heading) < 0.9F;
  if (isTurning || left < box.half.y + swerve) {
    // Whoever follows it will be oncoming next, and will need room to pull over.
    box.heading = isTurning ? -aligned.heading : aligned.heading;
    box.half = glm::length(box.half) + Vec2(0, swerve);
    box.position -= atHeight(box.heading * swerve, 0);
  }
  return box;
}

float metresUntilOverlap(const Simulation& sim, Index vehicle, const Footprint& box, float reach) {
  constexpr float probeStep = 0.5F;
  for (int probe = 1; static_cast<float>(probe) * probeStep < reach; ++probe) {
    if (const float metres = static_cast<float>(probe) * probeStep;
        footprintAfter(sim, vehicle, metres).overlaps(box)) {
      return metres;
    }
  }
  return noWay;
}

}  // namespace throng
