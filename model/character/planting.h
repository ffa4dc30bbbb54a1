#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Removes foot sliding from walks and runs, by bending the leg to hold the ball of the foot still.
/// The foot makes up the difference while it is in the air.
void plantFeet(Rig& rig);

}  // namespace throng::inline model
