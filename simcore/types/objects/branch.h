#pragma once

#include "simcore/types/node.h"

namespace throng {

struct Branch : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "Branch";
  static constexpr std::string_view summary =
      "A script node that goes one of two ways, by a condition.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("test");
  static constexpr auto outputs = ports("true", "false");

  std::string when;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("when", &Branch::when, "A condition, such as: hour > 18 and not curfew.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
