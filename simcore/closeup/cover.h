#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Crouches until the top of the head is down to a height, or as far as a body goes.
class Cover {
 public:
  void apply(const Shot& shot, const BodyPose& pose, Joints& spare);

 private:
  Spring<float> height_;
};

}  // namespace throng
