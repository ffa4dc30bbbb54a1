#pragma once

#include "simcore/anim/playlist.h"
#include "simcore/anim/state_machine.h"
#include "simcore/types/settings.h"

namespace throng {

/// Clips that were cut short, and are fading out from where they stopped.
struct Echo {
  Index behavior = noIndex;  ///< With none, it was a named clip.
  ClipMix clips;
  Tick since = 0;
};

/// What an agent plays that its action does not say.
struct Performance {
  Index namedClip = noIndex;  ///< The game's choice, which wins over all but death.
  Tick namedSince = 0;
  std::array<Echo, 2> echoes;  ///< The older first.
};

struct GraphState {
  std::array<float, AnimGraph::capacity> layers{};  ///< How far each has faded in.
  std::array<float, AnimGraph::capacity> parameters{};
  float acceleration = 0;  ///< Of its speed, smoothed over a few ticks.
  MachineState machine;
};

}  // namespace throng
