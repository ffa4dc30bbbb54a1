#pragma once

#include "simcore/types/behavior.h"

namespace throng {

struct RunFromPanic : Behavior {
  static constexpr std::string_view typeName = "RunFromPanic";
  static constexpr std::string_view summary = "A behaviour: panic, and run from what caused it.";
  static constexpr std::array roles = {role::behavior};

  RunFromPanic() {
    idleBehavior = false;
    isViralBehavior = true;
    duration = 20;
    maxPlayerDistance = 1e6F;
  }

  bool isPanic() const override { return true; }
  bool needsUpdates() const override { return false; }
};

}  // namespace throng
