#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Puts a hand on the handle of the destination that an agent is using, or on another's hand. When
/// the arm is too short, the knees, the hips and the spine help.
class Reach {
 public:
  void apply(const PostProcessInput& input, const BodyPose& pose);

 private:
  HandTarget target_;  ///< Kept while the hand returns.
  Spring<float> weight_;
};

/// Returns the position of a destination's handle, in world space.
Vec3 handleOf(const Destination& destination);

}  // namespace throng
