#pragma once

#include "simcore/base/footprint.h"
#include "simcore/crowd/simulation.h"

namespace throng {

// Vehicles follow their routes, and brake for whatever is in the way. They never move onto anyone,
// or onto each other. `motion` keeps people from walking into them.

inline const Drive& driveOf(const Simulation& sim, Index vehicle) {
  return sim.vehicles->drives[vehicle];
}

inline Footprint footprintOf(const Simulation& sim, Index vehicle) {
  const Vec3 size = sim.pack.vehicles[vehicle].size;
  return {driveOf(sim, vehicle).position, driveOf(sim, vehicle).heading, flat(size) / 2.0F, size.y};
}

/// Visits the vehicles that have a route, and so are in the level.
void forEachVehicle(const Simulation& sim, auto visit) {
  for (Index vehicle = 0; vehicle < std::ssize(sim.vehicles->drives); ++vehicle) {
    if (driveOf(sim, vehicle).isPlaced) {
      visit(vehicle);
    }
  }
}

/// Visits those on a vehicle's floor who are less than about `gap` from it.
void forEachBeside(const Simulation& sim, const Footprint& footprint, float gap, auto visit) {
  sim.grid.forEachWithin(footprint.position, glm::length(footprint.half) + gap,
                         [&](const Neighbor& other) {
                           if (footprint.isOnFloorOf(other.height)) {
                             visit(other);
                           }
                         });
}

bool isNearVehicle(const Simulation& sim, Vec3 feet, float gap);
/// Returns where a vehicle will be after so many more metres, or at its next stop if that is
/// nearer.
Footprint footprintAfter(const Simulation& sim, Index vehicle, float metres);

/// Moves each vehicle by one tick. The grid must be up to date.
void driveVehicles(Simulation& sim);

void startVehicles(Simulation& sim);
void declareVehicles(Simulation& sim);
/// Puts each vehicle on the nearest part of a route that has changed.
void mendVehicles(Simulation& sim);

}  // namespace throng
