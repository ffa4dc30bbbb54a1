#pragma once

#include "simcore/anim/rig.h"
#include "simcore/types/anim_mask.h"

namespace throng {

/// From 0 to 1 for each bone. Bones that the mask names and the rig lacks are ignored.
std::vector<float> weightsOf(const AnimMask& mask, const Rig& rig);

}  // namespace throng
