#pragma once

#include "simcore/types/node.h"

namespace throng {

struct RandomChoice : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "RandomChoice";
  static constexpr std::string_view summary =
      "A script node that fires one of its outputs at random.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("choose");
  static constexpr auto outputs = ports("first", "second", "third", "fourth");

  std::vector<float> weights = {1, 1};

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("weights", &RandomChoice::weights, "One for each output that is used, up to four.")
        .range(0, 1e6)
        .listKind(ListKind::Whole);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
