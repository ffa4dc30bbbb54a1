#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Tilts the body toward its sideways acceleration, over feet that stay where they are.
class Lean {
 public:
  /// `share` is how much of the pelvis the locomotion has.
  void apply(const Shot& shot, const BodyPose& pose, float share);

 private:
  Spring<float> acceleration_;
};

}  // namespace throng
