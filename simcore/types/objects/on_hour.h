#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnHour : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnHour";
  static constexpr std::string_view summary =
      "A script node that fires each day, when the clock reaches an hour.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  float hour = 18;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("hour", &OnHour::hour, "18.5 is half past six in the evening.")
        .unit("h")
        .range(0, 24);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
