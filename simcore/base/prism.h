#pragma once

#include "simcore/base/bounds.h"
#include "simcore/base/hash.h"
#include "simcore/base/outline.h"

namespace throng {

/// An oriented box, or an outline that is given a height.
class Prism {
 public:
  /// An outline of three corners or more takes the place of the width and depth in `size`. The
  /// sides stand `margin` metres farther out.
  Prism(Vec3 centre, Vec3 rotation, Vec3 size, Outline outline = {}, float margin = 0);

  const Bounds& bounds() const { return bounds_; }
  std::uint64_t hash() const;

  /// Whether it touches a person standing at `feet`, anywhere from the ankles to the chest.
  bool holdsPersonAt(Vec3 feet) const;

 private:
  Vec3 centre_;
  glm::mat3 toLocal_;
  Outline outline_;  ///< Empty for a box.
  float margin_;
  Bounds local_;
  Bounds bounds_;
};

}  // namespace throng
