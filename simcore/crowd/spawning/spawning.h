#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// Spawners, the population and the game bring agents in. Culling takes unseen ones out again.

inline const Origin& originOf(const Simulation& sim, AgentIndex agent) {
  return sim.spawning->origins[agent];
}
/// Returns which of the level's persons an agent is, or `noIndex`.
inline Index personOf(const Simulation& sim, AgentIndex agent) {
  return originOf(sim, agent).isCompanion ? noIndex : originOf(sim, agent).person;
}

/// Returns the living agent who is this person, or `noIndex`. `person` may be `noIndex` too.
AgentIndex agentOfPerson(const Simulation& sim, Index person);
/// Returns where the people about who look the same as the agent stand, or are going to.
std::pmr::vector<Vec3> spotsOfTwins(Simulation& sim, AgentIndex agent);

void startSpawner(Simulation& sim, Index spawner);
void stopSpawner(Simulation& sim, Index spawner);
/// Removes a spawner's agents, and their bodies.
void destroyAgentsOfSpawner(Simulation& sim, Index spawner);
// There is one population. Each manager in a level is a way to start it with other settings.
void startPopulation(Simulation& sim, Index manager);
void stopPopulation(Simulation& sim, Index manager);
// These take the id of a spawner, an area or a population manager. A negative value is the level's.
void setRate(Simulation& sim, std::string_view source, float agentsASecond);
void setPopulation(Simulation& sim, std::string_view source, int count);
/// Asks for one agent, who appears later in this step.
void requestSpawn(Simulation& sim, const SpawnRequest& request);
/// Tells an agent's source that it is no longer alive.
void uncountAgent(Simulation& sim, AgentIndex agent);

/// Removes the agents who have stopped mattering to the players, where nobody can see them go.
void cullAgents(Simulation& sim);
/// Sends home those whom a source no longer wants at this hour.
void thinCrowd(Simulation& sim);
/// Spawns the agents that are due. The grid must hold everyone who is already there.
void spawnAgents(Simulation& sim);

/// Seeds the sources, and starts those that start by themselves.
void startSpawning(Simulation& sim);
void declareSpawning(Simulation& sim);
/// Counts each source's agents, and finds a source for those whose own has gone.
void mendSpawning(Simulation& sim, RestoreContext& restore);

}  // namespace throng
