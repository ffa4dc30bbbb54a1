#pragma once

#include "simcore/types/scene_behavior.h"

namespace throng {

struct CustomScene : SceneBehavior {
  static constexpr std::string_view typeName = "Scene";
  static constexpr std::string_view summary =
      "A behaviour for several people, who walk to their marks and play clips in step.";
  static constexpr std::array roles = {role::behavior};

  void prepare() {
    for (SceneRole& part : cast) {
      part.loopIndex = std::max(static_cast<int>(part.animationList.size()) - 1, 0);
    }
  }

  static void describe(auto& fields) {
    SceneBehavior::describe(fields);
    fields.group("Scene");
    fields
        .add("roles", &CustomScene::cast,
             "From two to eight. Whoever draws the scene plays the first.")
        .listKind(ListKind::Ordered);
    describeCasting(fields);
    fields
        .add("contactHeight", &CustomScene::contactHeight,
             "Where hands meet, for people of the usual size.")
        .unit("m")
        .range(0, 3);
    Layering::describe(fields);
  }
};

}  // namespace throng
