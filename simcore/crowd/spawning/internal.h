#pragma once

#include <functional>

#include "simcore/crowd/spawning/spawning.h"

namespace throng {

struct SpawningState::Key {};

inline SpawningState& ownSpawning(Simulation& sim) {
  return sim.spawning.edit({});
}

SpawnSource& sourceOf(Simulation& sim, const Origin& origin);

// rate.cpp: how many agents a source brings in, and of which kinds.

using Entries = std::pmr::vector<const AgentListEntry*>;

/// Appends those of a list's entries that can be drawn.
void addEntries(const Pack& pack, Index agentList, Entries& entries);
void startSource(SpawnSource& source, float agentsATick);
/// Calls `trySpawn` with drawn entries for as long as the rate allows, there is room under
/// `target`, and it succeeds. `counted` is one of the source's own counts.
void spawnWhileDue(SpawnSource& source, const Entries& entries, const std::int32_t& counted,
                   int target, const std::function<bool(const AgentListEntry&)>& trySpawn);
/// Call once a tick, after `spawnWhileDue`.
void earnCredit(SpawnSource& source, float agents);

/// Returns a source's number of people, as the game and its `byHour` have it now.
int countByHour(const Simulation& sim, const SpawnSource& source, const ByHour& curve, int count);

class AgentFactory;

void runSpawners(Simulation& sim, AgentFactory& factory);
/// Returns a spawner's `spawnNum`, for this hour, less the share that a split screen leaves out.
int wantedCountOf(const Simulation& sim, const Spawner& spawner);

void runPopulation(Simulation& sim, AgentFactory& factory);
/// Whether a point is near enough to a player, or to where one is heading, to be worth filling.
bool isInPopulatedRange(const Simulation& sim, Vec3 point);

/// Takes out a party whom nobody can see go.
void removeParty(Simulation& sim, AgentIndex leader);

/// Notes which agent each person is.
void findPersons(Simulation& sim);
/// Brings in each person who has not been in the level yet, with its companions.
void placePersons(Simulation& sim, AgentFactory& factory);

/// Keeps each area at its population.
void runAreas(Simulation& sim, AgentFactory& factory);

/// Brings in those who start the level at a destination.
void fillDestinations(Simulation& sim, AgentFactory& factory);

/// Returns a look for a newcomer, whose nearest twin is as far away as can be. `first` is random.
std::uint32_t dealLook(Simulation& sim, Index archetype, Vec3 position, std::uint32_t first);

}  // namespace throng
