#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Marks where each foot lands, in every travelling clip that has no footstep markers yet.
void markFootsteps(Rig& rig);

}  // namespace throng::inline model
