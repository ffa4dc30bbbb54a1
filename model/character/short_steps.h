#pragma once

#include "simcore/anim/rig.h"

namespace throng {

/// Gives each clip that walks on two jointed legs a twin whose steps are under half as long. A
/// blend with standing still would shorten them too, but would drag the feet through the ground.
void addShortSteps(Rig& rig);

}  // namespace throng
