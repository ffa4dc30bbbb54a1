#pragma once

#include "simcore/state/agents.h"

namespace throng {

struct DestinationState {
  std::int32_t claims = 0;   ///< Agents for whom it keeps room, inside or in its queue.
  std::int32_t holders = 0;  ///< Those of them who hold a place.
};

/// What is enabled, in the order of the pack's arrays.
struct Switches {
  std::vector<Bool> destinations;
  std::vector<Bool> queuePoints;
  std::vector<Bool> volumes;
  std::vector<Bool> links;

  static auto members(auto& self) {
    return std::tie(self.destinations, self.queuePoints, self.volumes, self.links);
  }
};

/// Of a spawner, or of the population manager.
struct SourceState {
  Random random;
  float credit = 0;          ///< Agents that its rate has earned and it has not yet spawned.
  std::int32_t spawned = 0;  ///< Since it was last started.
  Tick age = 0;              ///< Likewise.
  std::int32_t alive = 0;
  std::uint32_t turn = 0;     ///< Among the spawn points.
  Index nextEntry = noIndex;  ///< Drawn, and waiting until there is room for all its members.
  Bool isRunning;
  Bool isFilling;  ///< It has not been full since it was started.
  Bool isWarmingUp;
  std::int32_t padding = 0;  ///< Its bytes are hashed, so none may be left unset.
};

struct PopulationState {
  SourceState source;
  Index manager = noIndex;  ///< The one that was started last.
  std::vector<Index> agentLists;

  static auto members(auto& self) { return std::tie(self.source, self.manager, self.agentLists); }
};

/// A player at one moment.
struct PlayerState {
  Vec3 position{0};  ///< Of the feet.
  Vec2 velocity{0};
  float yaw = 0;
  float fieldOfView = 90;
  float eyeHeight = 1.6F;
  Bool warnsCrowd = true;
};

/// An upright cylinder of the game's, which people walk round and are pushed by.
struct Obstacle {
  Vec3 position{0};  ///< Of its base.
  Vec2 velocity{0};
  float radius = 0;
  float height = 0;
};

/// What has come out of a script node, and has yet to go down its links.
struct Signal {
  Index node = noIndex;
  Index output = 0;
  AgentHandle agent;
};

struct Timer {
  Index node = noIndex;
  AgentHandle agent;
  Tick due = 0;
};

/// A place that frightens whoever is near.
struct Alarm {
  Vec3 position{0};
  float radius = 0;
  Tick until = never;
  std::uint32_t outbreak = 0;
  Index node = noIndex;
};

struct ScriptState {
  std::vector<Signal> signals;
  std::vector<Timer> timers;
  std::vector<Alarm> alarms;
  Memories playerMemories;  ///< The volumes that each player is in.

  static auto members(auto& self) {
    return std::tie(self.signals, self.timers, self.alarms, self.playerMemories);
  }
};

/// All that changes as a world runs. A copy is a saved world.
struct WorldState {
  std::uint64_t seed = 0;
  Tick tick = 0;  ///< Counts the pre-roll too.
  std::uint32_t spawned = 0;
  std::uint32_t outbreaks = 0;
  Agents agents;
  Switches enabled;
  std::vector<DestinationState> destinations;
  std::vector<std::vector<Slot>> queues;  ///< Each destination's, from the front.
  PlaceStates places;
  std::vector<SourceState> spawners;
  PopulationState population;
  std::vector<PlayerState> players;
  Bool arePlayersFromHost;
  std::vector<Obstacle> obstacles;
  SourceState guests;  ///< Those whom the game has spawned, or who were there at the start.
  ScriptState script;

  static auto members(auto& self) {
    return std::tie(self.seed, self.tick, self.spawned, self.outbreaks, self.agents, self.enabled,
                    self.destinations, self.queues, self.places, self.spawners, self.population,
                    self.players, self.arePlayersFromHost, self.obstacles, self.guests,
                    self.script);
  }
  std::uint64_t hash() const;
};

}  // namespace throng
