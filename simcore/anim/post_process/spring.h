#pragma once

#include <cmath>

#include "simcore/base/geometry.h"

namespace throng {

/// A critically damped spring. It starts at rest on its first target.
template <class T>
class Spring {
 public:
  /// Moves toward `target`, and returns the new value. `lag` is the seconds by which the spring
  /// trails a steadily moving target: 2 over its angular frequency. The target is taken to have
  /// moved evenly since the last call, and the motion is solved exactly, so the frame rate makes no
  /// difference.
  const T& follow(T target, float lag, float seconds) {
    if (!isStarted_ || lag < 1e-4F) {
      *this = {};
      isStarted_ = true;
      target_ = target;
      return value_ = target;
    }
    if (seconds > 0) {
      const float frequency = 2 / lag;
      const T pace = (target - target_) / seconds;
      const T error = value_ - (target_ - pace * lag);
      const T slope = rate_ - pace + error * frequency;
      const float decay = std::exp(-frequency * seconds);
      value_ = target - pace * lag + (error + slope * seconds) * decay;
      rate_ = pace + (rate_ - pace - slope * (frequency * seconds)) * decay;
      target_ = target;
    }
    return value_;
  }

  const T& value() const { return value_; }
  const T& rate() const { return rate_; }
  const T& target() const { return target_; }

 private:
  T value_{0};
  T rate_{0};
  T target_{0};
  bool isStarted_ = false;
};

/// Returns 1 up to `start`, easing to 0 at `end`.
inline float fadingOut(float value, float start, float end) {
  return value >= end ? 0 : 1 - glm::smoothstep(start, end, value);
}

/// Returns the fraction that remains after `seconds` of exponential decay at `rate`.
inline float decayed(float rate, float seconds) {
  return std::exp(-rate * seconds);
}

}  // namespace throng
