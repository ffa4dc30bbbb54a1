#pragma once

#include "simcore/anim/pose_blender.h"
#include "simcore/anim/post_process/body_pose.h"

namespace throng {

/// Working memory for posing one agent after another. Give each thread its own.
struct PoseScratch {
  void sample(const Rig& rig, Index clip, float time, Joints& joints) {
    Mix mix;
    mix.add({{ClipTime{clip, time, 1}}});
    blender.pose(rig, mix, joints);
  }

  PoseBlender blender;
  Joints pose;
  std::array<Joints, 4> spares;
};

}  // namespace throng
