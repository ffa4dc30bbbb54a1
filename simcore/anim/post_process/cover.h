#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Crouches an agent until the top of its head is at the cover height, or it can go no lower.
class Cover {
 public:
  void apply(const PostProcessInput& input, const BodyPose& pose, Joints& spare);

 private:
  Spring<float> height_;
};

}  // namespace throng
