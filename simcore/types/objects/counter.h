#pragma once

#include "simcore/types/node.h"

namespace throng {

struct Counter : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "Counter";
  static constexpr std::string_view summary =
      "A script node that fires when it has been told so many times.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("add", "reset");
  static constexpr auto outputs = ports("reached");

  int count = 3;
  bool repeats = false;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("count", &Counter::count, "It fires on this one.").range(1, 1e6);
    fields.add("repeats", &Counter::repeats, "It then starts again, with no reset.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
