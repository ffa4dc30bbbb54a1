#include "simcore/crowd/vehicles/internal.h"

namespace throng {
namespace {

void describeDrive(RowLayout& row, const Drive& drive) {
  row.bits("random", drive.random);
  row.amount("position", drive.position);
  row.unit("heading", drive.heading);
  row.number("distance", drive.distance, 0, 1e8);
  row.number("offset", drive.offset, -1000, 1000);
  row.number("wantedOffset", drive.wantedOffset, -1000, 1000);
  row.number("speed", drive.speed, 0, 100);
  row.number("wantedSpeed", drive.wantedSpeed, 0, 100);
  row.flag("isBackward", drive.isBackward);
  row.flag("isPlaced", drive.isPlaced);
  row.deadline("waitsUntil", drive.waitsUntil);
  row.time("blockedFor", drive.blockedFor, 0);
  row.time("deadlockedFor", drive.deadlockedFor, 0);
  row.object("passes", drive.passes, IdList::Vehicles);
  row.object("blockedBy", drive.blockedBy, IdList::Vehicles);
  row.object("yieldsTo", drive.yieldsTo, IdList::Vehicles);
}

bool hasRoute(const Simulation& sim, Index vehicle) {
  const Index route = sim.pack.vehicles[vehicle].route.index;
  return route != noIndex && !sim.pack.routes[route].points.empty();
}

void place(Simulation& sim, Index vehicle, float distance) {
  const Footprint footprint = footprintOnTrack(sim, vehicle, distance);
  const NavPoint ground = sim.navMesh.snap(footprint.position);
  Drive& drive = changeDrive(sim, vehicle);
  drive.position = atHeight(flat(footprint.position),
                            ground.isValid() ? ground.position.y : footprint.position.y);
  drive.heading = drive.isBackward ? -footprint.heading : footprint.heading;
  drive.offset = 0;
  drive.distance = distance;
  drive.isPlaced = true;
}

/// Vehicles that share a route start spread evenly along it, with the first at its head.
float startOf(const Simulation& sim, Index vehicle) {
  const auto sharesRoute = [&](const Vehicle& other) {
    return other.route.index == sim.pack.vehicles[vehicle].route.index;
  };
  const auto before =
      std::ranges::count_if(std::span(sim.pack.vehicles).first(vehicle), sharesRoute);
  return trackOf(sim, vehicle).length() * static_cast<float>(before) /
         static_cast<float>(std::ranges::count_if(sim.pack.vehicles, sharesRoute));
}

float nearestDistanceOn(const Track& track, Vec3 point) {
  std::pair nearest(noWay, 0.0F);
  for (std::size_t end = 1; end < track.distances().size(); ++end) {
    const float from = track.distances()[end - 1];
    const float to = track.distances()[end];
    const float distance =
        glm::mix(from, to, shareAlong(flat(point), flat(track.at(from)), flat(track.at(to))));
    nearest = std::min(nearest, std::pair(glm::distance(point, track.at(distance)), distance));
  }
  return std::min(nearest.second, track.length());
}

}  // namespace

void startVehicles(Simulation& sim) {
  for (Index vehicle = 0; vehicle < std::ssize(sim.pack.vehicles); ++vehicle) {
    sim.vehicles.edit({}).drives.push_back(
        {Random(Hasher().add(sim.seed).addText(sim.pack.vehicles[vehicle].id).value())});
    if (hasRoute(sim, vehicle)) {
      place(sim, vehicle, startOf(sim, vehicle));
    }
  }
}

void declareVehicles(Simulation& sim) {
  sim.tables.beginSystem("vehicles", 1);
  sim.tables.perObject("drives", sim.vehicles.edit({}).drives, IdList::Vehicles, describeDrive);
}

void mendVehicles(Simulation& sim) {
  for (Index vehicle = 0; vehicle < std::ssize(sim.pack.vehicles); ++vehicle) {
    Drive& drive = changeDrive(sim, vehicle);
    if (!hasRoute(sim, vehicle)) {
      drive.isPlaced = false;
      drive.blockedBy = noIndex;
      continue;
    }
    const Track& track = trackOf(sim, vehicle);
    const DrawnRoute& route = drawnRouteOf(sim, vehicle);
    if (drive.isReversing() && (drive.yieldsTo == vehicle || !hasRoute(sim, drive.yieldsTo))) {
      stopGivingWay(sim, vehicle);
    }
    drive.isBackward = route.mode == DrawnRoute::Mode::PingPong
                           ? static_cast<bool>(drive.isBackward)
                           : drive.isReversing();
    drive.heading = std::abs(lengthSquared(drive.heading) - 1) < 0.01F ? drive.heading : Vec2(0, 1);
    if (!drive.isPlaced) {
      place(sim, vehicle, startOf(sim, vehicle));
    } else if (drive.distance > track.length() ||
               glm::distance(flat(drive.position), flat(footprintAfter(sim, vehicle, 0).position)) >
                   0.1F) {
      place(sim, vehicle, nearestDistanceOn(track, drive.position));
    }
  }
}

}  // namespace throng
