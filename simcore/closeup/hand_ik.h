#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Keeps the palms on the grips that an agent's overlays give.
class HandIk {
 public:
  /// `shares` are how much of each hand is left to locomotion and overlays.
  void apply(const Shot& shot, const BodyPose& pose, std::array<float, 2> shares);

 private:
  struct Hand {
    Index bone = noIndex;  ///< What the prop moves with. It is kept while the hand lets go.
    Spring<Vec3> grip;     ///< In the reference pose.
    Spring<float> weight;
    float lag = 0;
  };

  static void follow(const Shot& shot, int side, Hand& hand);

  std::array<Hand, 2> hands_;
};

}  // namespace throng
