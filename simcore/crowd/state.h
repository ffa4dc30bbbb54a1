#pragma once

#include "simcore/crowd/agents.h"

namespace throng {

struct DestinationState {
  std::int32_t claims = 0;   ///< Agents with any claim on it.
  std::int32_t holders = 0;  ///< Those of them who hold a place.
};

struct SpawnerState {
  Random random;
  float credit = 1;  ///< Agents that its rate has earned and it has not yet spawned.
  std::int32_t spawned = 0;
  std::int32_t alive = 0;
  Bool isRunning;
};

/// All that changes as a world runs. A copy is a saved world.
struct WorldState {
  std::uint64_t seed = 0;
  Tick tick = 0;
  std::uint32_t spawned = 0;
  Agents agents;
  std::vector<DestinationState> destinations;
  std::vector<std::vector<Slot>> queues;  ///< Each destination's, from the front.
  std::vector<SpawnerState> spawners;

  std::uint64_t hash() const {
    Hasher hasher;
    hasher.add(seed).add(tick).add(spawned).add(destinations).add(queues).add(spawners);
    agents.addTo(hasher);
    return hasher.value();
  }
};

}  // namespace throng
