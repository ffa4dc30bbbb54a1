#pragma once

#include "simcore/types/behavior.h"
#include "simcore/types/object.h"

namespace throng {

struct Person : Placed {
  static constexpr std::string_view typeName = "Person";
  static constexpr std::string_view summary =
      "One named individual, who keeps a post or follows a route.";
  static constexpr std::array roles = {role::placed, role::person};

  Reference archetype;
  Reference route;
  std::vector<Reference> companions;
  BehaviorList behaviors;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Person");
    fields.add("archetype", &Person::archetype, "The kind of person.").refersTo(role::archetype);
    fields.add("route", &Person::route, "With none, it stands where it is placed.")
        .refersTo(role::route);
    fields.add("companions", &Person::companions, "Those who appear, walk and stand with it.")
        .refersTo(role::archetype);
    fields.add("behaviors", &Person::behaviors,
               "One is drawn whenever it stands idle at its post.");
  }
};

}  // namespace throng
