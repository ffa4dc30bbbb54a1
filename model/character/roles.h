#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Finds the bones that every humanoid has, from the body parts and the skeleton's shape.
void findRoles(std::vector<Bone>& bones);

}  // namespace throng::inline model
