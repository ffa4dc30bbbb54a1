#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The players, and what they can see.

inline std::span<const PlayerState> playersOf(const Simulation& sim) {
  return sim.players->players;
}
inline const PlayerExposure& exposureOf(const Simulation& sim, AgentIndex agent) {
  return sim.players->exposures[agent];
}
/// Whether the agent is seen, or is still warming up.
inline bool countsAsSeen(const Simulation& sim, AgentIndex agent) {
  const PlayerExposure& exposure = exposureOf(sim, agent);
  return exposure.isSeen || sim.tick < exposure.lastSeen;
}
/// Whether the agent is near enough to a player to take notice of other agents.
inline bool mindsOthers(const Simulation& sim, AgentIndex agent) {
  const Archetype& archetype = sim.archetypeOf(agent);
  return exposureOf(sim, agent).distance <= (countsAsSeen(sim, agent)
                                                 ? archetype.visibleProximityLODDist
                                                 : archetype.proximityLODDist);
}
float headHeightOf(const Simulation& sim, AgentIndex agent);

// With no players, everything is seen and nothing need be hidden.

bool hasSightLine(const Simulation& sim, const PlayerState& player, Vec3 feet,
                  float height = headHeight);
/// Whether a head above these feet is inside a player's view, with a clear line to it.
bool isVisible(const Simulation& sim, Vec3 feet, float height = headHeight);
/// Whether a whole person can appear or vanish there unnoticed, even if a player moves or turns a
/// little.
bool isSafelyHidden(const Simulation& sim, Vec3 feet, float height = headHeight);
/// Whether a wall stands between the faces of two people whose feet are at these points.
bool isWallBetween(const Simulation& sim, Vec3 a, Vec3 b);

/// These stand in place of the level's players, until none are given.
void setPlayers(Simulation& sim, std::span<const PlayerState> players);
/// Walks the level's players along their paths, unless the game has given its own.
void movePlayers(Simulation& sim);
/// Makes a new agent count as seen until a tick.
void warmUp(Simulation& sim, AgentIndex agent, Tick until);
/// Works out whether an agent is seen, and how far off. Safe on many threads.
void updateExposure(Simulation& sim, AgentIndex agent);

void declarePlayers(Simulation& sim);

}  // namespace throng
