#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// While an agent turns on the spot, its hips and feet trail behind its shoulders.
class RootOffset {
 public:
  void apply(const Shot& shot, const BodyPose& pose);

 private:
  Spring<float> yaw_;
};

}  // namespace throng
