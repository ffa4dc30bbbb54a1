#pragma once

#include "simcore/types/node.h"
#include "simcore/types/playlist.h"

namespace throng {

struct PlayAgentAnimation : ClipBehavior, NodeWithOutputs {
  static constexpr std::string_view typeName = "PlayAgentAnimation";
  static constexpr std::string_view summary =
      "A script node that makes agents stop and play clips.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("play", "stop");
  static constexpr auto outputs = ports("finished", "started", "stopped");

  Reference target;
  Reference actionFocus;

  static void describe(auto& fields) {
    using P = PlayAgentAnimation;
    Object::describe(fields);
    fields.group("Who");
    fields
        .add("target", &P::target, "Whose agents play. Empty is the agent that the event concerns.")
        .refersTo(role::gathering);
    fields.add("actionFocus", &P::actionFocus, "What they turn to as they play.")
        .refersTo(role::placed);
    fields.add("faceActionTargetFirst", &P::faceActionTargetFirst,
               "They finish turning before the clips start.");
    Playlist::describe(fields);
    BehaviorPose::describe(fields);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
