#pragma once

#include "simcore/closeup/foot_lock.h"
#include "simcore/closeup/foot_placement.h"

namespace throng {

/// Has the feet locked and placed, lowers the pelvis until they are in reach, and bends the legs.
class LegIk {
 public:
  void apply(const Shot& shot, const BodyPose& pose);

 private:
  FootLock lock_;
  FootPlacement placement_;
  float drop_ = 0;
};

}  // namespace throng
