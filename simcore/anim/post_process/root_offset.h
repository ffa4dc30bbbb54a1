#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// While an agent turns on the spot, its hips and feet trail behind its shoulders.
class RootOffset {
 public:
  void apply(const PostProcessInput& input, const BodyPose& pose);

 private:
  Spring<float> stillness_;
  Spring<float> yaw_;
};

}  // namespace throng
