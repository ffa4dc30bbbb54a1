#pragma once

#include "simcore/anim/poser.h"
#include "simcore/closeup/aim.h"

namespace throng {

/// Swings each arm that holds something about the eyes, so that it keeps its place in the view.
void carryArmsWithView(const Shot& shot, const Aim& aim, const BodyPose& pose);

/// Shrinks the head and the neck to a point.
void hideHead(const BodyPose& pose, std::span<BoneMatrix> matrices);

}  // namespace throng
