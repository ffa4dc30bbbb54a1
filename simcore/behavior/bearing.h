#pragma once

#include "simcore/state/simulation.h"

// What the close-up stages need to know of an agent. None of it feeds back into the run.

namespace throng {

/// Its behaviour's win over its graph's, those over its attachments', and those over its own.
WornOverlays overlaysOf(const Simulation& sim, Slot slot);

/// Where it would look for its behaviour. Nothing when it has none, or nothing set that off.
std::optional<Vec3> gazeOf(const Simulation& sim, Slot slot);

}  // namespace throng
