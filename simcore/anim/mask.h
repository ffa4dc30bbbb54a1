#pragma once

#include "simcore/anim/rig.h"
#include "simcore/types/objects/anim_mask.h"

namespace throng {

/// Returns each bone's weight, from 0 to 1. Bones in the mask that the rig lacks are ignored.
/// `firstStart`, if it is given, replaces the start bone of the first of its `blendTargets`.
std::vector<float> weightsOf(const AnimMask& mask, const Rig& rig, Index firstStart = noIndex);

}  // namespace throng
