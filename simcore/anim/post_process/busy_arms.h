#pragma once

#include "simcore/anim/post_process/input.h"

namespace throng {

/// Returns how much each arm, left and then right, is taken up with a prop, from 0 to 1.
std::array<float, 2> busyArmsOf(const PostProcessInput& input);

/// Puts those arms back as they are in `holding`, which is the pose before any behaviour's clips.
void keepArms(const BodyPose& pose, const Joints& holding, std::array<float, 2> shares,
              Joints& spare);

/// Steadies an arm that carries a built-in bag or a furled umbrella, so that the prop hangs.
void letPropsHang(const PostProcessInput& input, const BodyPose& pose, std::array<float, 2> shares);

}  // namespace throng
