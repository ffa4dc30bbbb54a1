#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct GoTo : AttentiveBehavior {
  static constexpr std::string_view typeName = "GoTo";
  static constexpr std::string_view summary =
      "A behaviour: walk to a place, or to whatever set it off.";
  static constexpr std::array roles = {role::behavior};

  Reference target;
  float distance = 1;
  bool runs = false;

  /// The walk ends it sooner. This bounds a chase of someone who keeps moving.
  float usualLength() const override { return 300; }
  float naturalLength(const BehaviorContext& /*agent*/) const override { return usualLength(); }
  std::optional<float> plainLength() const override { return std::nullopt; }
  bool approachesFocus() const override { return true; }
  void start(BehaviorContext& agent) const override { agent.attendTo(target); }
  Directive update(BehaviorContext& agent) const override {
    return {.isDone = agent.approach(distance, runs) != WalkStatus::Going};
  }

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    fields.add("target", &GoTo::target, "Where to go. Empty is whatever set it off.")
        .refersTo(role::placed);
    fields.add("distance", &GoTo::distance, "It ends this near.").unit("m").range(0.2, 1000);
    fields.add("runs", &GoTo::runs, "The agent goes at its running speed.");
    describeLook(fields);
  }
};

}  // namespace throng
