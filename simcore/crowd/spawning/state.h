#pragma once

#include <optional>

#include "simcore/crowd/agents.h"
#include "simcore/nav/nav_graph.h"

namespace throng {

/// Which source an agent came from. It has none when the game spawned it, or when it was at a
/// destination from the start.
struct Origin {
  Index spawner = noIndex;
  Index manager = noIndex;
  Index area = noIndex;    ///< Among the destinations.
  Index person = noIndex;  ///< The one that it is, or is a companion of.
  Bool isCompanion{};
};

/// The running of a spawner, of an area, or of the population.
struct SpawnSource {
  Random random;
  float credit = 0;          ///< The agents that its rate has earned, and it has not yet spawned.
  std::int32_t spawned = 0;  ///< Since it was last started.
  Tick age = 0;              ///< Since it was last started.
  std::int32_t alive = 0;
  std::uint32_t turn = 0;     ///< Among the spawn points.
  Index nextEntry = noIndex;  ///< Drawn, and waiting until there is room for all its members.
  Bool isRunning;
  Bool isFilling;  ///< It has not been full since it was started.
  Bool isWarmingUp;
  Index manager = noIndex;  ///< For the population, the manager that was started last.
  // The game's values in place of the level's, unless they are negative.
  float rate = -1;
  std::int32_t population = -1;

  float rateOr(float own) const { return rate >= 0 ? rate : own; }
  int populationOr(int own) const { return population >= 0 ? population : own; }
};

/// Someone whom the game has asked for, and who appears in this step.
struct SpawnRequest {
  Index archetype = noIndex;
  NavPoint point;
  float yaw = 0;
  Index destination = noIndex;
  std::uint32_t tag = 0;
  std::optional<std::uint32_t> look;
  float health = 0;  ///< 0 is its archetype's.
  std::uint64_t userData = 0;
};

struct SpawningState {
  struct Key;

  std::vector<Origin> origins;
  std::vector<SpawnSource> spawners;
  std::vector<SpawnSource> areas;  ///< One for each destination.
  std::vector<SpawnSource> persons;
  /// The row that each person was given. It is not saved, but found again after a restore.
  std::vector<AgentIndex> personRows;
  SpawnSource population;
  std::vector<Index> populationLists;  ///< The agent lists that the population draws from.
  SpawnSource gameSource;              ///< Stands for the source of those who have none.
  std::vector<SpawnRequest> requests;  ///< Empty between steps.
};

}  // namespace throng
