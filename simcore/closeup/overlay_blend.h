#pragma once

#include "simcore/closeup/aim.h"
#include "simcore/closeup/inertia.h"
#include "simcore/closeup/workbench.h"

namespace throng {

/// Lays an agent's body style and held pose over its locomotion, region by region.
class OverlayBlend {
 public:
  void apply(const Shot& shot, const Aim& aim, const BodyPose& pose, Workbench& bench);

 private:
  WornOverlays worn_{noIndex, noIndex};
  Joints lastLocomotion_;
  Inertia inertia_;
};

}  // namespace throng
