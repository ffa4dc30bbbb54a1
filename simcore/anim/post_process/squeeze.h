#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Returns how far each agent should turn its shoulders to get past another of them, from -1 to 1.
/// Positive is to its left.
std::vector<float> squeezesAmong(std::span<const AnimatedAgent* const> agents);

/// Turns the shoulders of someone who brushes past another.
class Squeeze {
 public:
  /// `share` is the locomotion's weight on the spine.
  void apply(const PostProcessInput& input, const BodyPose& pose, float share);

 private:
  Spring<float> turn_;
};

}  // namespace throng
