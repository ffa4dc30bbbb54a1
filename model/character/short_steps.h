#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Adds a variant of each gait clip whose steps are under half as long, if both legs are jointed.
/// Blending with the idle pose would shorten them too, but would drag the feet through the ground.
void addShortSteps(Rig& rig);

}  // namespace throng::inline model
