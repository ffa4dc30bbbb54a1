#pragma once

#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {

struct VehiclesState::Key {};

/// In m/s².
constexpr float braking = 2.5F;
/// The most metres that a vehicle moves aside in each metre that it drives.
constexpr float steepestSwerve = 0.3F;

/// The metres that two vehicles leave between their sides.
constexpr float passingGap = 0.4F;

/// The least and the greatest offset that a vehicle can take.
struct Room {
  float low;
  float high;
};

/// The next point at which a vehicle stands still.
struct Halt {
  float distance = noWay;  ///< Along the track.
  float metres = noWay;    ///< From the vehicle.
  Index point = noIndex;
};

inline Drive& changeDrive(Simulation& sim, Index vehicle) {
  return sim.vehicles.edit({}).drives[vehicle];
}

inline const Track& trackOf(const Simulation& sim, Index vehicle) {
  return sim.layout.tracks[sim.pack.vehicles[vehicle].route.index];
}

inline const DrawnRoute& drawnRouteOf(const Simulation& sim, Index vehicle) {
  return sim.pack.routes[sim.pack.vehicles[vehicle].route.index];
}

inline float speedToStopWithin(float metres) {
  return std::sqrt(2 * braking * std::max(metres, 0.0F));
}

/// Returns the metres between the circles round two footprints.
inline float gapBetween(const Footprint& one, const Footprint& other) {
  return glm::distance(one.position, other.position) - glm::length(one.half) -
         glm::length(other.half);
}

/// Returns the metres between the middles of two vehicles that are passing.
inline float passingWidthOf(const Footprint& one, const Footprint& other) {
  return one.half.x + other.half.x + passingGap;
}

void forEachOtherWithin(const Simulation& sim, Index vehicle, float gap, auto visit) {
  const Footprint own = footprintOf(sim, vehicle);
  const float reach = gap + glm::length(own.half);
  forEachVehicle(sim, [&](Index other) {
    // The sum of a box's sides is a quick bound on its diagonal.
    const Vec3 size = sim.pack.vehicles[other].size;
    if (other != vehicle && other != driveOf(sim, vehicle).passes &&
        driveOf(sim, other).passes != vehicle &&
        lengthSquared(flat(driveOf(sim, other).position - own.position)) <
            square(reach + (size.x + size.z) / 2)) {
      visit(other, footprintOf(sim, other));
    }
  });
}

Halt nextHalt(const Simulation& sim, Index vehicle);
/// Whether a vehicle will never move again.
bool isParked(const Simulation& sim, Index vehicle);
/// Whether another has parked, other than at the head of the vehicle's own queue.
bool isParkedObstacle(const Simulation& sim, Index vehicle, Index other);
/// Returns a vehicle as it would stand on its track's line, looking towards the track's end.
Footprint footprintOnTrack(const Simulation& sim, Index vehicle, float distance);
float offsetAfter(const Drive& drive, float metres);
/// Returns how far a vehicle drives before it touches a box, or `noWay` if that is beyond `reach`.
float metresUntilOverlap(const Simulation& sim, Index vehicle, const Footprint& box, float reach);

/// Returns the box that other vehicles keep out of, which leaves one room to turn round.
Footprint groundKeptFor(const Simulation& sim, Index vehicle);

/// Returns the room along a stretch of track, up to `most` on each side.
/// Ground with no navmesh, such as a road that nobody may walk on, is taken to be open.
Room roomAlong(const Simulation& sim, Index vehicle, float start, float end, float most);
/// Settles how far a vehicle pulls over for oncoming ones.
void pullOver(Simulation& sim, Index vehicle);

/// Sets a vehicle reversing if it is the one to break a ring, and going forward again afterwards.
void settleDeadlock(Simulation& sim, Index vehicle);
/// Returns the vehicle that one has reversed far enough for, and now waits to see pass.
Index findVehicleAwaited(const Simulation& sim, Index vehicle);
/// Returns the offset that a wedged vehicle shuffles to in this tick, away from the one that it
/// waits for.
float offsetToGetFree(const Simulation& sim, Index vehicle);
void stopGivingWay(Simulation& sim, Index vehicle);

}  // namespace throng
