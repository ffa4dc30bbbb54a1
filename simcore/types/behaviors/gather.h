#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct Gather : AttentiveBehavior {
  static constexpr std::string_view typeName = "Gather";
  static constexpr std::string_view summary =
      "A behaviour: take a place in a ring round whatever set it off, and watch.";
  static constexpr std::array roles = {role::behavior};

  float radius = 3;

  float usualLength() const override { return 30; }
  bool approachesFocus() const override { return true; }
  Directive update(BehaviorContext& agent) const override {
    return {.isDone = agent.joinRing(radius) == WalkStatus::Failed};
  }

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    fields.add("radius", &Gather::radius, "Of the ring's front row. More rows form behind it.")
        .unit("m")
        .range(0.8, 30);
    describeLook(fields);
  }
};

}  // namespace throng
