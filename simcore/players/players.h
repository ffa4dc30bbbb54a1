#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// Walks the level's players along their paths, unless the host has given its own.
void movePlayers(Simulation& sim);

/// Works out whether an agent is seen, and how far off. It writes only the agent's own row.
void updateExposure(Simulation& sim, Slot slot);

/// Seen, or still warming up.
inline bool isAwake(const Simulation& sim, Slot slot) {
  const Exposure& exposure = sim.agents.exposure[slot];
  return exposure.isSeen || sim.tick < exposure.lastSeen;
}

/// Whether it is near enough to a player to take notice of other agents.
inline bool mindsOthers(const Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  return sim.agents.exposure[slot].distance <=
         (isAwake(sim, slot) ? archetype.visibleProximityLODDist : archetype.proximityLODDist);
}

float headHeightOf(const Simulation& sim, Slot slot);

}  // namespace throng
