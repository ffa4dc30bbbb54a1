#pragma once

#include "simcore/state/simulation.h"

// What links and seats share: taking an agent off the navmesh, moving it, and putting it back.

namespace throng {

/// From here until `land`, the agent does not steer.
void takeOff(Simulation& sim, Slot slot, const NavPoint& landing);
void land(Simulation& sim, Slot slot);

/// Starts a stage, which takes the agent from where it is.
void glide(Simulation& sim, Slot slot, RideStage stage, Vec3 to, Tick end);
/// The same, at a walk and facing the way.
void walkOff(Simulation& sim, Slot slot, RideStage stage, Vec3 to, float speed);

/// Moves everyone who is carried, the dead too, by one tick.
void carryRiders(Simulation& sim);

/// The velocity that a rider's own legs make.
Vec2 strideOf(const Simulation& sim, Slot slot);

}  // namespace throng
