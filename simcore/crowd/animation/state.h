#pragma once

#include "simcore/anim/animated_agent.h"
#include "simcore/crowd/agents.h"

namespace throng {

/// The clips that an agent plays beside those of its action.
struct ExtraClips {
  Index named = noIndex;  ///< The game's choice, which wins over all but death.
  Tick namedSince = 0;
  Index death = noIndex;
  std::array<FadingClips, 2> fading;  ///< The older first.
};

/// One agent's run of its archetype's animation graph.
struct GraphState {
  std::array<float, AnimGraph::capacity> layers{};  ///< How far each has faded in.
  std::array<float, AnimGraph::capacity> parameters{};
  float acceleration = 0;  ///< The change of its speed, smoothed over a few ticks.
  MachineState machine;
};

struct AnimationState {
  struct Key;

  std::vector<LocomotionState> locomotion;
  std::vector<ExtraClips> extraClips;
  std::vector<GraphState> graphs;      ///< Empty in a level where no archetype needs one.
  std::vector<MaskStarts> maskStarts;  ///< Empty in a level where no mask has a start bone.
};

}  // namespace throng
