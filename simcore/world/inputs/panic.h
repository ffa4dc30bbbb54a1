#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Frightens those who are near, once.
struct Panic {
  static constexpr const char* savedName = "panic";

  Vec3 position{0};
  float radius = 0;

  static void fields(auto& self, auto field) {
    field("position", self.position);
    field("radius", self.radius);
  }

  Status check(const Pack& /*pack*/) const {
    return require(radius >= 0 && isInWorld(position),
                   "a panic needs a radius of 0 or more, and a finite position");
  }

  void apply(auto& sim) const { raiseAlarm(sim, position, radius, sim.tick + 1); }
};

}  // namespace throng::input
