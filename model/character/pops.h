#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

// A pop is a joint's turn in one frame that is far larger than those beside it, or that is undone
// in the next. Only the bones that have a role count, and a loop is taken round its join.

/// Returns the size of the largest pop, in degrees.
float largestPopOf(const Rig& rig, const Clip& clip);

/// Spreads each large pop over the frames round it.
void smoothPops(const Rig& rig, Clip& clip);

}  // namespace throng::inline model
