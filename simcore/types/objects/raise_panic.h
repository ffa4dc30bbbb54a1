#pragma once

#include "simcore/types/node.h"

namespace throng {

struct RaisePanic : Placed, NodeWithOutputs {
  static constexpr std::string_view typeName = "RaisePanic";
  static constexpr std::string_view summary =
      "A script node that frightens the people near it. Stopping it calms them.";
  static constexpr std::array roles = {role::placed, role::node, role::receiver};
  static constexpr auto inputs = ports("start", "stop");
  static constexpr auto outputs = ports("done");

  float radius = 10;
  float duration = 0;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Panic");
    fields.add("radius", &RaisePanic::radius, "Everyone this near panics, through walls too.")
        .unit("m")
        .range(0, 100000);
    fields
        .add("duration", &RaisePanic::duration,
             "How long it frightens those who come near. 0 is until it is stopped.")
        .unit("s")
        .range(0, 86400);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
