#pragma once

#include "simcore/types/node.h"

namespace throng {

struct SendGameEvent : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "SendGameEvent";
  static constexpr std::string_view summary = "A script node that tells the game.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("send");
  static constexpr auto outputs = ports("done");

  std::string event;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("event", &SendGameEvent::event, "The name that the game is given.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
