#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct Watch : AttentiveBehavior {
  static constexpr std::string_view typeName = "Watch";
  static constexpr std::string_view summary =
      "A behaviour: stand, and look at whatever set it off.";
  static constexpr std::array roles = {role::behavior};

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    describeLook(fields);
  }
};

}  // namespace throng
