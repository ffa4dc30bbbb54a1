#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnEnterVolume : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnEnterVolume";
  static constexpr std::string_view summary = "A script node that fires when a volume is entered.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  enum class Who { Agents, Players, Anyone };

  Reference volume;
  Who who = Who::Agents;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("volume", &OnEnterVolume::volume, "Fires each time that someone enters it.")
        .refersTo(role::volume);
    fields.add("who", &OnEnterVolume::who, "Whose entry counts.")
        .choices({"agents", "players", "anyone"});
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
