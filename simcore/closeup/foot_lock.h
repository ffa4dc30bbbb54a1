#pragma once

#include "simcore/closeup/sole.h"

namespace throng {

/// Holds a planted foot still over the ground. Someone who stands, and has been turned or moved
/// away from their feet, takes a step.
class FootLock {
 public:
  /// It also finds each sole's hold, whatever the weight.
  void apply(const Shot& shot, Soles& soles, float weight);

 private:
  struct Foot {
    Vec2 ball{0};  ///< In the level, as it was animated in the last frame.
    float yaw = 0;
    float swing = 0;  ///< From 0 to 1: how surely it is moving on purpose.
    float hold = 0;
    Vec2 offset{0};  ///< From there to where it is kept.
    float twist = 0;
    float step = 1;  ///< From 0 to 1, through a step of this class's making.
  };

  static void track(const Shot& shot, const Sole& sole, Foot& foot, bool isFirst);
  void stepIfStrained(const Shot& shot);

  std::array<Foot, 2> feet_;
  float stoodFor_ = 0;
  bool isStarted_ = false;
};

}  // namespace throng
