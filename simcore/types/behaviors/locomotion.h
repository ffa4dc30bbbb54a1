#pragma once

#include "simcore/types/behavior.h"
#include "simcore/types/locomotion_style.h"

namespace throng {

struct Locomotion : Behavior, LocomotionStyle {
  static constexpr std::string_view typeName = "Locomotion";
  static constexpr std::string_view summary =
      "A way of walking and running: a graph's base, or a behaviour.";
  static constexpr std::array roles = {role::behavior, role::locomotion};

  Locomotion() {
    idleBehavior = false;
    animationPriority = 1;
  }

  const LocomotionStyle* locomotion() const override { return this; }

  static void describe(auto& fields) {
    Object::describe(fields);
    LocomotionStyle::describe(fields);
    Layering::describe(fields);
    describeStart(fields);
    BehaviorPose::describe(fields);
  }
};

}  // namespace throng
