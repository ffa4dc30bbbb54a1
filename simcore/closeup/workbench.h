#pragma once

#include "simcore/anim/poser.h"
#include "simcore/closeup/body_pose.h"

namespace throng {

/// Working memory for posing one agent after another. Give each thread its own.
struct Workbench {
  void sample(const Rig& rig, Index clip, float time, Joints& joints) {
    Mix mix;
    mix.add({{ClipTime{clip, time, 1}}});
    poser.pose(rig, mix, joints);
  }

  Poser poser;
  Joints pose;
  std::array<Joints, 4> spares;
};

}  // namespace throng
