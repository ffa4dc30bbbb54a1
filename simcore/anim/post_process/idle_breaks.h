#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Has someone who plays a speed blend fidget now and then, and step as they turn on the spot.
class IdleBreaks {
 public:
  /// Returns the agent with those clips on its blend stack, or nothing while it plays none.
  std::optional<AnimatedAgent> update(const PostProcessInput& input);

 private:
  MachineState state_;
};

}  // namespace throng
