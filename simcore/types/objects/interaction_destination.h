#pragma once

#include "simcore/types/objects/destination.h"

namespace throng {

struct InteractionDestination : Destination {
  static constexpr std::string_view typeName = "InteractionDestination";
  static constexpr std::string_view summary =
      "A destination for one person at a time, who stands exactly on it.";
  static constexpr std::array roles = {role::placed, role::destination, role::switchable,
                                       role::gathering};

  using StoredAs = Destination;

  InteractionDestination() {
    capacity = 1;
    radius = 0.5F;
    mustReachExactly = true;
    avoidWhenPanicked = true;
    allowsSpawning = false;
  }
};

}  // namespace throng
