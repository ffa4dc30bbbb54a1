#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct Follow : AttentiveBehavior {
  static constexpr std::string_view typeName = "Follow";
  static constexpr std::string_view summary =
      "A behaviour: keep near a person or a player, or whoever set it off.";
  static constexpr std::array roles = {role::behavior};

  Reference target;
  float distance = 2;
  bool runs = false;

  float usualLength() const override { return 30; }
  bool approachesFocus() const override { return true; }
  void start(BehaviorContext& agent) const override { agent.attendTo(target); }
  Directive update(BehaviorContext& agent) const override {
    return {.isDone = agent.approach(distance, runs) == WalkStatus::Failed};
  }

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    fields.add("target", &Follow::target, "Whom to follow. Empty is whoever set it off.")
        .refersTo(role::placed);
    fields.add("distance", &Follow::distance, "It stops this near.").unit("m").range(0.8, 1000);
    fields.add("runs", &Follow::runs, "The agent goes at its running speed.");
    describeLook(fields);
  }
};

}  // namespace throng
