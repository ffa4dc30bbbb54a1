#pragma once

#include "simcore/types/node.h"

namespace throng {

struct Delay : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "Delay";
  static constexpr std::string_view summary =
      "A script node that waits, with a timer for each agent.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("start", "cancel");
  static constexpr auto outputs = ports("finished");

  float seconds = 1;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("seconds", &Delay::seconds, "How long to wait. It takes a tick at least.")
        .unit("s")
        .range(0, 86400);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
