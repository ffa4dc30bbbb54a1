#pragma once

#include "simcore/anim/post_process/foot_lock.h"
#include "simcore/anim/post_process/foot_placement.h"

namespace throng {

/// Locks and places the feet, lowers the pelvis until they are in reach, and bends the legs.
class LegIk {
 public:
  void apply(const PostProcessInput& input, const BodyPose& pose);

 private:
  /// Returns how far the pelvis must drop, after rising by `rise`, for the feet to be in reach.
  float dropOf(const PostProcessInput& input, const BodyPose& pose, const Soles& soles, float rise);

  FootLock lock_;
  FootPlacement placement_;
  float need_ = 0;  ///< The greatest drop that either foot has needed recently.
  Spring<float> drop_;
};

}  // namespace throng
