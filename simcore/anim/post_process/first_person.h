#pragma once

#include "simcore/anim/pose_blender.h"
#include "simcore/anim/post_process/aim.h"

namespace throng {

/// Rotates each arm that holds a prop about the eyes, so that the prop keeps its place in the view.
void carryArmsWithView(const PostProcessInput& input, const Aim& aim, const BodyPose& pose);

/// Shrinks the head and the neck to a point.
void hideHead(const BodyPose& pose, std::span<BoneMatrix> matrices);

}  // namespace throng
