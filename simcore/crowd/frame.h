#pragma once

#include "simcore/anim/playlist.h"
#include "simcore/crowd/agents.h"

namespace throng {

/// An agent as a game or a viewport sees it. The indices are into the pack's arrays.
struct AgentView {
  AgentHandle handle;
  std::uint32_t number = 0;  ///< Never reused in a run.
  Index archetype = noIndex;
  Index destination = noIndex;
  Activity activity = Activity::Waiting;
  Vec3 position{0};  ///< Of the feet.
  float yaw = 0;
  float speed = 0;
  Vec3 scale{1};
  float distanceWalked = 0;
  ClipTime clip;           ///< What its behaviour is playing.
  std::uint32_t look = 0;  ///< Random bits that stay the same for its life.
};

}  // namespace throng
