#pragma once

#include "simcore/anim/post_process/aim.h"
#include "simcore/anim/post_process/inertialization.h"
#include "simcore/anim/post_process/pose_scratch.h"

namespace throng {

/// Blends an agent's body style and held pose over its locomotion, region by region.
class OverlayBlend {
 public:
  void apply(const PostProcessInput& input, const Aim& aim, const BodyPose& pose,
             PoseScratch& scratch);

 private:
  WornOverlays worn_{noIndex, noIndex};
  Joints lastLocomotion_;
  Inertialization inertialization_;
};

}  // namespace throng
