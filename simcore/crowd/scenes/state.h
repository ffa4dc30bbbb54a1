#pragma once

#include <array>

#include "simcore/crowd/agents.h"
#include "simcore/types/scene_behavior.h"

namespace throng {

/// One playing of a scene.
struct Performance {
  std::uint32_t number = 0;
  Index behavior = noIndex;
  Bool isPlaying;  ///< Until then, its people walk to their marks.
  std::array<AgentHandle, SceneBehavior::mostRoles> cast{};
  std::int32_t count = 0;
  Tick since = 0;  ///< When it was cast, and then when it began to play.
  Tick until = never;
  Vec3 centre{0};
  Tick turnEnds = 0;  ///< In a conversation, when someone else speaks.
};

/// An agent's part in scenes.
struct ScenePart {
  std::uint32_t performance = 0;
  Bool seeksCast;  ///< It has drawn a scene, which has no performance yet.
  Index role = 0;
  Tick since = 0;  ///< When it began to seek, to walk to its mark, or to play its role's clips.
  Tick restsUntil = 0;
};

struct ScenesState {
  struct Key;

  std::vector<ScenePart> parts;  ///< Empty in a level with no scenes.
  std::vector<Performance> performances;
  std::vector<AgentHandle> seekers;
  std::uint32_t performanceCount = 0;
};

}  // namespace throng
