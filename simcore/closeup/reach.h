#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Puts a hand on the handle of the destination that an agent is using. When the arm is too short,
/// the knees, the hips and the spine help.
class Reach {
 public:
  void apply(const Shot& shot, const BodyPose& pose);

 private:
  Index destination_ = noIndex;  ///< It is kept while the hand comes back.
  Spring<float> weight_;
};

/// In the level.
Vec3 handleOf(const Destination& destination);

}  // namespace throng
