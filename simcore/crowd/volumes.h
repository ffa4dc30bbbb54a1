#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Hurts those who are in pain volumes, and tells the script who has entered one that it watches.
void applyVolumes(Simulation& sim);

}  // namespace throng
