#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Moves the clock.
struct SetHour {
  static constexpr const char* savedName = "setHour";

  float hour = 0;

  static void fields(auto& self, auto field) { field("hour", self.hour); }

  Status check(const Pack& /*pack*/) const {
    return require(isWithin(hour, 0, 24), "the hour must be from 0 to 24");
  }

  void apply(auto& sim) const { setHour(sim, hour); }
};

}  // namespace throng::input
