#pragma once

#include "simcore/anim/rig.h"

namespace throng {

/// Where the ball of a foot slides along the ground in a walk or a run, bends the leg to hold it
/// still. The foot makes up the difference while it is in the air.
void plantFeet(Rig& rig);

}  // namespace throng
