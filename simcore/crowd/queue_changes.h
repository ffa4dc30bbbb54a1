#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// The last in a queue that was picked for its short wait goes over to a place that has come free,
/// when the walk is shorter than the wait.
void changeQueues(Simulation& sim);

}  // namespace throng
