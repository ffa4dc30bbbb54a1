#pragma once

#include "simcore/types/node.h"

namespace throng {

struct SetEnabled : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "SetEnabled";
  static constexpr std::string_view summary =
      "A script node that switches destinations, queue points, links and volumes.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("enable", "disable", "toggle");
  static constexpr auto outputs = ports("done");

  std::vector<Reference> targets;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("targets", &SetEnabled::targets, "What to switch. An enabled gate is closed.")
        .refersTo(role::switchable);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
