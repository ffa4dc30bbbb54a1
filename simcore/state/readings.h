#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// An agent's parameters. Its repertoire must keep state.
Readings readingsOf(const Simulation& sim, Slot slot);

}  // namespace throng
