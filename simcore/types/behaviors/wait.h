#pragma once

#include "simcore/types/attentive_behavior.h"

namespace throng {

struct Wait : AttentiveBehavior {
  static constexpr std::string_view typeName = "Wait";
  static constexpr std::string_view summary =
      "A behaviour: stand for a time, or until a condition holds.";
  static constexpr std::array roles = {role::behavior};

  std::string until;

  float usualLength() const override { return until.empty() ? 3 : forever; }
  bool facesFocus() const override { return false; }
  Directive update(BehaviorContext& agent) const override {
    return {.isDone = !until.empty() && agent.holds(until)};
  }

  static void describe(auto& fields) {
    AttentiveBehavior::describe(fields);
    fields.add("until", &Wait::until, "A condition that ends it, such as: hour > 9.");
    describeLook(fields);
  }
};

}  // namespace throng
