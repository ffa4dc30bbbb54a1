#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// From something that happens to an agent, to the behaviour that it draws for it.

/// Whether any entry could start now.
bool hasUsableEntry(const Simulation& sim, Slot slot, const BehaviorList& list, Trigger trigger);

/// Draws one of the usable entries and starts it. False when there is none.
bool drawBehavior(Simulation& sim, Slot slot, std::span<const BehaviorEntry> list,
                  const Reaction& cause);

/// Makes the agent react after a small delay of its own. Only a panic displaces a reaction that is
/// already on its way.
void alert(Simulation& sim, Slot slot, Reaction reaction);

/// Acts on the agent's reaction, when that is due.
void react(Simulation& sim, Slot slot);

}  // namespace throng
