#pragma once

#include <vector>

#include "simcore/base/geometry.h"
#include "simcore/base/random.h"
#include "simcore/types/limits.h"

namespace throng {

/// How far a vehicle has got along its route.
struct Drive {
  Random random;
  Vec3 position{0};  ///< The ground under its middle.
  Vec2 heading{0, 1};
  float distance = 0;  ///< From the start of its track.
  float speed = 0;
  float wantedSpeed = 0;  ///< What it would make if nobody were in its way.
  Bool isBackward;        ///< It is on the way back along a ping-pong route.
  Bool isPlaced;
  Tick waitsUntil = 0;
  Tick blockedFor = 0;
  Index blockedBy = noIndex;  ///< The vehicle that it is waiting for.
  Index passes = noIndex;     ///< One that was waiting for it in turn, and that it no longer minds.
};

struct VehiclesState {
  struct Key;

  std::vector<Drive> drives;
};

}  // namespace throng
