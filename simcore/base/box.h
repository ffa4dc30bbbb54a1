#pragma once

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "simcore/base/rays.h"

namespace throng {

/// An oriented box.
class Box {
 public:
  Box(Vec3 centre, Vec3 rotation, Vec3 size)
      : centre_(centre),
        toLocal_(glm::transpose(glm::mat3(transformOf(centre, rotation)))),
        local_{size * -0.5F, size * 0.5F},
        bounds_(local_.transformed(transformOf(centre, rotation))) {}

  const Bounds& bounds() const { return bounds_; }

  /// Whether the box touches a person standing at `feet`, anywhere from the ankles to the chest.
  bool holdsPersonAt(Vec3 feet) const {
    const Vec3 ankles = feet + Vec3(0, 0.05F, 0);
    const Vec3 toChest(0, 1.15F, 0);
    return bounds_.overlaps({ankles, ankles + toChest}) &&
           distanceToBounds(local_, toLocal_ * (ankles - centre_), toLocal_ * toChest) <= 1;
  }

 private:
  Vec3 centre_;
  glm::mat3 toLocal_;
  Bounds local_;
  Bounds bounds_;
};

}  // namespace throng
