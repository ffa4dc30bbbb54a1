#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Keeps the palms on the grips that an agent's overlays give.
class HandIk {
 public:
  /// `shares` are the weights that locomotion and overlays have on each hand.
  void apply(const PostProcessInput& input, const BodyPose& pose, std::array<float, 2> shares);

 private:
  struct Hand {
    Index bone = noIndex;  ///< The prop's bone. It is kept while the hand lets go.
    Spring<Vec3> grip;     ///< The grip's position in the reference pose.
    Spring<float> weight;
    float lag = 0;
  };

  static void follow(const PostProcessInput& input, int side, Hand& hand);

  std::array<Hand, 2> hands_;
};

}  // namespace throng
