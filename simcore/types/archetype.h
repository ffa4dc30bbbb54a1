#pragma once

#include "simcore/types/object.h"

namespace throng {

struct Archetype : Object {
  static constexpr std::string_view typeName = "Archetype";

  Reference parent;

  std::string color;
  Vec3 meshMinScale3D{0.94F};
  Vec3 meshMaxScale3D{1.06F};

  float maxWalkingSpeed = 1.34F;
  float speedVariation = 0.11F;
  float avoidOtherRadius = 0.2F;
  float maxYawRate = 270;
  float rotateToTargetSpeed = 180;

  static void describe(auto& fields) {
    using A = Archetype;
    Object::describe(fields);
    fields.group("Inheritance");
    fields.add("parent", &A::parent, "Values that are not set here come from this archetype.")
        .refersTo(role::archetype);

    fields.group("Look");
    fields.add("color", &A::color, "What the figure wears in the preview. Empty is a mix.")
        .holds(FieldKind::Color);
    fields.add("meshMinScale3D", &A::meshMinScale3D, "The smallest figure.").range(0.01, 100);
    fields.add("meshMaxScale3D", &A::meshMaxScale3D, "The largest figure.").range(0.01, 100);

    fields.group("Movement");
    fields.add("maxWalkingSpeed", &A::maxWalkingSpeed, "Mean pace when nothing is in the way.")
        .unit("m/s")
        .range(0.05, 20);
    fields
        .add("speedVariation", &A::speedVariation,
             "Standard deviation of pace between agents, as a share.")
        .range(0, 0.3);
    fields.add("avoidOtherRadius", &A::avoidOtherRadius, "The radius of the body.")
        .unit("m")
        .range(0.05, 1);
    fields.add("maxYawRate", &A::maxYawRate, "The fastest turn while walking.")
        .unit("deg/s")
        .range(1, 3600);
    fields.add("rotateToTargetSpeed", &A::rotateToTargetSpeed, "The fastest turn while standing.")
        .unit("deg/s")
        .range(1, 3600);
  }
};

}  // namespace throng
