#pragma once

#include "simcore/types/object.h"

namespace throng::inline model {

// These types are for analysing a crowd. They never affect it, and are never written to a pack.

struct FlowLine : Placed {
  static constexpr std::string_view typeName = "FlowLine";
  static constexpr std::string_view summary = "Counts the people who cross it, for the plots.";
  static constexpr std::array roles = {role::placed};

  float length = 4;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Line");
    fields.add("length", &FlowLine::length, "Along its local X, about its position.")
        .unit("m")
        .range(0.1, 10000);
  }
};

struct Check : Object {
  static constexpr std::string_view typeName = "Check";
  static constexpr std::string_view summary =
      "Something that must be true of the crowd, with any seed.";
  static constexpr std::array<std::string_view, 0> roles{};
  enum class Kind { NoFindings, EmptyBy, WaitUnder, AlwaysAtLeast };

  Kind kind = Kind::NoFindings;
  float seconds = 60;
  float from = 0;
  Reference volume;
  Reference destination;
  float wait = 60;
  int people = 20;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Check");
    fields.add("kind", &Check::kind, "What must be true of every run.")
        .choices({"noFindings", "emptyBy", "waitUnder", "alwaysAtLeast"});
    fields.add("seconds", &Check::seconds, "How long to run. For emptyBy, the deadline.")
        .unit("s")
        .range(0, 86400);
    fields.add("from", &Check::from, "Nothing before this counts.").unit("s").range(0, 86400);
    fields.add("volume", &Check::volume, "Only what is in it counts. Empty is the whole level.")
        .refersTo(role::volume);
    fields.group("For waitUnder");
    fields.add("destination", &Check::destination, "Whose queue counts. Empty is every queue.")
        .refersTo(role::destination);
    fields.add("wait", &Check::wait, "The longest that anyone may queue.")
        .unit("s")
        .range(0, 86400);
    fields.group("For alwaysAtLeast");
    fields.add("people", &Check::people, "The fewest that there may be.").range(0, 1e6);
  }
};

}  // namespace throng::inline model
