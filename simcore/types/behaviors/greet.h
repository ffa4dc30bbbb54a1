#pragma once

#include "simcore/types/scene_behavior.h"

namespace throng {

struct Greet : SceneBehavior {
  static constexpr std::string_view typeName = "Greet";
  static constexpr std::string_view summary = "A behaviour for two people, who shake hands.";
  static constexpr std::array roles = {role::behavior};

  std::string clip = "handshake";

  void prepare() {
    castPair("greeter", "greeted", 0.9F);
    for (SceneRole& part : cast) {
      part.animationList = {clip};
      part.reachWith = Hands::Right;
      part.reachTime = {0.1F, 2.1F};
    }
  }

  static void describe(auto& fields) {
    SceneBehavior::describe(fields);
    fields.group("Greeting");
    describeCasting(fields);
    fields.add("clip", &Greet::clip, "Played by both.").holds(FieldKind::Clip);
    Layering::describe(fields);
  }
};

}  // namespace throng
