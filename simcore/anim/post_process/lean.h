#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Tilts the body toward its sideways acceleration, over feet that stay where they are.
class Lean {
 public:
  /// `share` is the locomotion's weight on the pelvis.
  void apply(const PostProcessInput& input, const BodyPose& pose, float share);

 private:
  Spring<float> acceleration_;
};

}  // namespace throng
