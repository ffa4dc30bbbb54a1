#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Whether a destination's class and archetype filters let an archetype in.
bool admits(const Pack& pack, const Admission& admission, Index archetype);

bool canReach(const Simulation& sim, Slot slot, Index destination);

/// Why the party may not choose a destination now, or `None`.
Refusal refusalOf(const Simulation& sim, const Party& party, Index destination);

}  // namespace throng
