#pragma once

#include "simcore/crowd/motion/giving_way.h"
#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {

/// The metres that people leave between their bodies and a vehicle.
constexpr float vehicleGap = 0.3F;

/// The ground that a vehicle is about to cover, as a chain of short sweeps.
class RoadAhead {
 public:
  RoadAhead(const Simulation& sim, Index vehicle);

  float berth() const { return berth_; }
  /// Returns a disc that holds the vehicle now, and at the end.
  std::pair<Vec3, float> span() const;
  /// Returns the road as if it ran straight on from its part that is nearest to a point.
  std::optional<Sweep> sweepBeside(Vec2 point) const;

 private:
  Footprint own_;
  const Drive& drive_;
  float berth_;
  std::array<Footprint, 9> poses_;
};

}  // namespace throng
