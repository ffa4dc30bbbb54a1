#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Tilts the body toward its acceleration, in a turn, a start or a stop, over feet that stay where
/// they are.
class Lean {
 public:
  /// `share` is the locomotion's weight on the pelvis.
  void apply(const PostProcessInput& input, const BodyPose& pose, float share);

 private:
  void shiftWeight(const PostProcessInput& input, const BodyPose& pose, float weight);

  Spring<float> acceleration_;  ///< To its left.
  Spring<float> hips_;          ///< How far they are to its left.
  Spring<float> speed_;
  Spring<float> pitch_;
};

}  // namespace throng
