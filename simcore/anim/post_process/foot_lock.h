#pragma once

#include "simcore/anim/post_process/sole.h"

namespace throng {

/// Holds a planted foot still on the ground. A standing agent that has been turned or moved away
/// from its feet takes a step.
class FootLock {
 public:
  /// Locks the feet. It also sets each sole's `hold`, whatever the weight.
  void apply(const PostProcessInput& input, Soles& soles, float weight);

 private:
  struct Foot {
    Vec2 ball{0};  ///< The animated ball of the foot in the last frame, in world space.
    float yaw = 0;
    float swing = 0;  ///< From 0 to 1: the confidence that the foot is swinging, not sliding.
    std::optional<float> level;  ///< The height of the agent in the last frame.
    float levelFor = 3;          ///< Seconds since that last changed.
    bool isLanding = false;
    float sinceSwing = 1;  ///< Seconds since it last swung at full speed.
    float hold = 0;
    Vec2 offset{0};  ///< From `ball` to the locked position.
    float twist = 0;
    float step = 1;  ///< From 0 to 1: the progress of a corrective step.
  };

  static void track(const PostProcessInput& input, const FootTarget& sole, Foot& foot,
                    bool isFirst);
  void stepIfStrained(const PostProcessInput& input);

  std::array<Foot, 2> feet_;
  float stoodFor_ = 0;
  bool isStarted_ = false;
};

}  // namespace throng
