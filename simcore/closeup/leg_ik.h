#pragma once

#include "simcore/closeup/foot_lock.h"
#include "simcore/closeup/foot_placement.h"

namespace throng {

/// Has the feet locked and placed, lowers the pelvis until they are in reach, and bends the legs.
class LegIk {
 public:
  void apply(const Shot& shot, const BodyPose& pose);

 private:
  /// How far the pelvis goes down, after rising by `rise`, for the feet to be in reach.
  float dropOf(const Shot& shot, const BodyPose& pose, const Soles& soles, float rise);

  FootLock lock_;
  FootPlacement placement_;
  float need_ = 0;  ///< The greatest drop that a foot has lately called for.
  Spring<float> drop_;
};

}  // namespace throng
