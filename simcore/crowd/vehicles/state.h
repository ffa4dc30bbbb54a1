#pragma once

#include <vector>

#include "simcore/base/geometry.h"
#include "simcore/base/random.h"
#include "simcore/types/limits.h"

namespace throng {

/// How far a vehicle has got along its route.
struct Drive {
  Random random;
  Vec3 position{0};    ///< The ground under its middle.
  Vec2 heading{0, 1};  ///< The way that it moves, which is tail first while it reverses.
  float distance = 0;  ///< From the start of its track.
  float offset = 0;    ///< Its metres to the right of its track, looking towards the track's end.
  float wantedOffset = 0;
  float speed = 0;
  float wantedSpeed = 0;  ///< What it would make if nobody were in its way.
  Bool isBackward;        ///< It moves towards the start of its track.
  Bool isPlaced;
  Tick waitsUntil = 0;
  Tick blockedFor = 0;
  Tick deadlockedFor = 0;
  Index passes = noIndex;     ///< One that it found no way past, and that it no longer minds.
  Index blockedBy = noIndex;  ///< The vehicle that it is waiting for.
  Index yieldsTo = noIndex;   ///< The one that it is reversing for.

  bool isReversing() const { return yieldsTo != noIndex; }
  Vec2 facing() const { return isReversing() ? -heading : heading; }
  bool facesBackward() const { return static_cast<bool>(isBackward) != isReversing(); }
};

struct VehiclesState {
  struct Key;

  std::vector<Drive> drives;
};

}  // namespace throng
