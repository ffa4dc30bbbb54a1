#pragma once

#include "simcore/types/node.h"

namespace throng {

struct SendCrowd : Object, NodeWithOutputs {
  static constexpr std::string_view typeName = "SendCrowd";
  static constexpr std::string_view summary =
      "A script node that sends people to a destination, linked or not.";
  static constexpr std::array roles = {role::node, role::receiver};
  static constexpr auto inputs = ports("send");
  static constexpr auto outputs = ports("done");

  Reference destination;
  float share = 1;
  Reference volume;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("destination", &SendCrowd::destination, "Where they go.")
        .refersTo(role::destination);
    fields.add("share", &SendCrowd::share, "The share of the people who go.").range(0, 1);
    fields.add("volume", &SendCrowd::volume, "Only those in it are sent. Empty is the whole level.")
        .refersTo(role::volume);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
