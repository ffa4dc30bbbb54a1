#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnGameEvent : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnGameEvent";
  static constexpr std::string_view summary = "A script node that the game fires.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  std::string event;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("event", &OnGameEvent::event, "The name that the game fires.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
