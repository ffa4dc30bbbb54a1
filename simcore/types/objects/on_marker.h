#pragma once

#include "simcore/types/node.h"

namespace throng {

struct OnMarker : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "OnMarker";
  static constexpr std::string_view summary =
      "A script node that fires when an agent's clip passes a marker.";
  static constexpr std::array roles = {role::node};
  static constexpr auto outputs = ports("fired");

  std::string marker;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("marker", &OnMarker::marker,
               "The name of a marker. Every walk and run has leftStep and rightStep.");
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
