#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnReached : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnReached";
  static constexpr std::string_view summary =
      "A script node that fires when a destination is reached.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  Reference destination;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("destination", &OnReached::destination, "Fires for each agent who reaches it.")
        .refersTo(role::destination);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
