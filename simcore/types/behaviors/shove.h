#pragma once

#include "simcore/types/scene_behavior.h"

namespace throng {

struct Shove : SceneBehavior {
  static constexpr std::string_view typeName = "Shove";
  static constexpr std::string_view summary =
      "A behaviour for two people, of whom the first pushes the other back.";
  static constexpr std::array roles = {role::behavior};

  std::string shoveClip = "shove";
  std::string stumbleClip = "stumble";

  void prepare() {
    castPair("shover", "shoved", 0.8F);
    cast[0].animationList = {shoveClip};
    cast[1].animationList = {stumbleClip};
    cast[1].delay = 0.5F;
    cast[1].blendInTime = 0.08F;
    cast[1].useRootMotion = true;
  }

  static void describe(auto& fields) {
    SceneBehavior::describe(fields);
    fields.group("Shove");
    describeCasting(fields);
    fields.add("shoveClip", &Shove::shoveClip, "Its hands land half a second in.")
        .holds(FieldKind::Clip);
    fields.add("stumbleClip", &Shove::stumbleClip, "Starts then, and carries the other back.")
        .holds(FieldKind::Clip);
    Layering::describe(fields);
  }
};

}  // namespace throng
