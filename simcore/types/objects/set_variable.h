#pragma once

#include "simcore/types/node.h"

namespace throng {

struct SetVariable : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "SetVariable";
  static constexpr std::string_view summary =
      "A script node that sets one of the level's variables, or adds to it.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("set", "add");
  static constexpr auto outputs = ports("done");

  std::string variable;
  float value = 1;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("variable", &SetVariable::variable, "One of those in the level's settings.");
    fields.add("value", &SetVariable::value, "What it is set to, or what is added.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
