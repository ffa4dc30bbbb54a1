#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct BackAway : AttentiveBehavior {
  static constexpr std::string_view typeName = "BackAway";
  static constexpr std::string_view summary =
      "A behaviour: step backwards from whatever set it off, and then watch it.";
  static constexpr std::array roles = {role::behavior};

  float distance = 6;
  float speed = 0.9F;

  float usualLength() const override { return 3 + distance / speed; }
  Directive update(BehaviorContext& agent) const override {
    return {.velocity = agent.velocityAway(distance, speed)};
  }

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    fields.add("distance", &BackAway::distance, "How far from the source it wants to be.")
        .unit("m")
        .range(0, 1000);
    fields.add("speed", &BackAway::speed, "How fast it steps back.").unit("m/s").range(0.1, 5);
    describeLook(fields);
  }
};

}  // namespace throng
