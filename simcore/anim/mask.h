#pragma once

#include "simcore/anim/rig.h"
#include "simcore/types/objects/anim_mask.h"

namespace throng {

/// Returns each bone's weight, from 0 to 1. Bones in the mask that the rig lacks are ignored.
std::vector<float> weightsOf(const AnimMask& mask, const Rig& rig);

}  // namespace throng
