#pragma once

#include "simcore/types/playlist.h"

namespace throng {

struct PlayAnimation : ClipBehavior {
  static constexpr std::string_view typeName = "PlayAnimation";
  static constexpr std::string_view summary = "A behaviour: play clips.";
  static constexpr std::array roles = {role::behavior};

  static void describe(auto& fields) {
    Object::describe(fields);
    describeStart(fields);
    fields.add("lookAtPlayer", &Behavior::lookAtPlayer,
               "The agent first turns to the nearest player.");
    Playlist::describe(fields);
    BehaviorPose::describe(fields);
  }
};

}  // namespace throng
