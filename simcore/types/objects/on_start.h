#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnStart : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnStart";
  static constexpr std::string_view summary = "A script node that fires at time 0.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  static void describe(auto& fields) {
    Object::describe(fields);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
