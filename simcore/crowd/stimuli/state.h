#pragma once

#include "simcore/crowd/behaviors/state.h"

namespace throng {

/// One occurrence of a stimulus.
struct Raising {
  std::uint32_t number = 0;  ///< It is also the outbreak of whatever spreads from it.
  Index stimulus = noIndex;
  Focus source;
  Tick since = 0;  ///< When it was last raised as something new to notice.
  Tick until = never;
  Bool isCutShort;       ///< It was stopped before its time.
  Index node = noIndex;  ///< The script node that can stop it.
};

struct StimuliState {
  struct Key;

  /// Each is kept after its end for as long as anyone may react to it, or keep away from it.
  std::vector<Raising> raisings;
  /// The bands that each agent has had its turn at. It forgets them once it is out of reach.
  AgentMemories noticed;
};

}  // namespace throng
