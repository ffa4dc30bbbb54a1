#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// Panic, and whatever else passes from one agent to the next.

/// Starts an outbreak of panic. `node` is the script node that may call it off.
void raiseAlarm(Simulation& sim, Vec3 position, float radius, Tick until, Index node = noIndex);
/// Ends the node's alarm, and calms all who caught its panic.
void callOffAlarm(Simulation& sim, Index node);
/// Frightens whoever is near an alarm.
void soundAlarms(Simulation& sim);

/// Passes viral behaviours to those near whoever plays them. The grid must be up to date.
void spreadBehaviors(Simulation& sim);

/// Drops the memories that have run out, and those of outbreaks that are over.
void forgetOldNews(Simulation& sim);

}  // namespace throng
