#pragma once

#include <array>
#include <vector>

#include "simcore/types/object.h"

namespace throng {

/// A wire from an output of one script node to an input of another.
struct WireSpec {
  std::string output;
  Reference target;
  std::string input;

  static void describe(auto& fields) {
    using S = WireSpec;
    fields.add("output", &S::output, "When this happens. Empty is this node's first output.")
        .holds(FieldKind::Output);
    fields.add("target", &S::target, "The node to tell.").refersTo(role::receiver);
    fields.add("input", &S::input, "What it is to do. Empty is its first input.")
        .holds(FieldKind::Input);
  }
};

/// The base of every script node with outputs. A node's type lists its `inputs` and `outputs`.
struct NodeWithOutputs {
  std::vector<WireSpec> links;

  static void describe(auto& fields) {
    fields.group("Script");
    fields.add("links", &NodeWithOutputs::links,
               "What this node sets off. The agent concerned travels along.");
  }
};

template <class... Names>
constexpr auto ports(Names... names) {
  return std::array<std::string_view, sizeof...(names)>{names...};
}

}  // namespace throng
