#pragma once

#include "simcore/types/objects/destination.h"

namespace throng {

struct Area : Destination {
  static constexpr std::string_view typeName = "Area";
  static constexpr std::string_view summary =
      "A destination with a shape, over which people spread, stroll and linger.";
  static constexpr std::array roles = {role::placed, role::destination, role::switchable,
                                       role::gathering};
  using StoredAs = Destination;

  Area() { isArea = true; }

  static void describe(auto& fields) {
    Destination::describe(fields);
    fields.group("Area");
    fields.add("population", &Area::population, "How many people of its own it keeps.")
        .range(0, 1e6);
    fields.add("agentList", &Area::agentList, "Who they are. With none, the level's first list.")
        .refersTo(role::agentList);
    fields.add("wanderStops", &Area::wanderStops, "At how many spots a visitor stops.")
        .range(1, 1000);
    fields.add("height", &Area::height, "It has the ground within half of this, above or below.")
        .unit("m")
        .range(0.1, 10000);
    fields.add("points", &Area::points, "Its outline. With none, it is the disc of its radius.")
        .unit("m")
        .range(-10000, 10000);
  }
};

}  // namespace throng
