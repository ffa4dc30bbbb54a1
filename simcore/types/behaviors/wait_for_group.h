#pragma once

#include "simcore/types/behavior.h"
#include "simcore/types/objects/archetype.h"

namespace throng {

struct WaitForGroup : Behavior {
  static constexpr std::string_view typeName = "WaitForGroup";
  static constexpr std::string_view summary =
      "A behaviour: wait until the rest of the group is near.";
  static constexpr std::array roles = {role::behavior};

  WaitForGroup() { faceActionTargetFirst = true; }

  Directive update(BehaviorContext& agent) const override {
    return {.isDone = agent.leadOverGroup() < agent.archetype().desiredGroupRadius / 2};
  }
};

}  // namespace throng
