#pragma once

#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {

struct VehiclesState::Key {};

inline Drive& changeDrive(Simulation& sim, Index vehicle) {
  return sim.vehicles.edit({}).drives[vehicle];
}

inline const Track& trackOf(const Simulation& sim, Index vehicle) {
  return sim.layout.tracks[sim.pack.vehicles[vehicle].route.index];
}

/// Returns a vehicle as it would stand at a distance along its track.
Footprint footprintAt(const Simulation& sim, Index vehicle, float distance);

}  // namespace throng
