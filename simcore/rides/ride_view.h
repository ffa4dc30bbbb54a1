#pragma once

#include "simcore/anim/playlist.h"
#include "simcore/state/ride.h"

namespace throng {

struct Simulation;

/// Seconds over which a seat's or a link's clips fade.
constexpr float rideFade = 0.25F;

/// How a link or a seat shows on an agent.
struct RideView {
  Index link = noIndex;  ///< The one that it waits for, or is on.
  RideStage stage = RideStage::None;
  bool isSeated = false;  ///< From the start of its enter clip to the end of its exit clip.
  ClipMix clips;          ///< They take the place of its locomotion.
  float carriage = 0;     ///< From 0 to 1: how far something other than its feet moves it.
  float lift = 0;         ///< Metres that it is raised by, to sit at its seat's height.
};

RideView rideViewOf(const Simulation& sim, Slot slot);

}  // namespace throng
