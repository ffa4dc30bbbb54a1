#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Sets the pace of each group, gives its members their places beside one another, and makes those
/// who have got ahead wait.
void steerGroups(Simulation& sim);

}  // namespace throng
