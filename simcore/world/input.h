#pragma once

#include <optional>
#include <variant>

#include "simcore/base/result.h"
#include "simcore/state/state.h"

namespace throng {

struct Pack;
struct Simulation;

/// What a game can do to a world.
namespace input {

/// They stand in place of the level's players, until none are given.
struct SetPlayers {
  std::vector<PlayerState> players;

  static auto members(auto& self) { return std::tie(self.players); }
};

/// Does nothing to an agent who is dead or has gone.
struct Damage {
  AgentHandle agent;
  float amount = 0;
  std::optional<Vec3> source;

  static auto members(auto& self) { return std::tie(self.agent, self.amount, self.source); }
};

/// Frightens those who are near, once.
struct Panic {
  Vec3 position{0};
  float radius = 0;
};

/// For a destination, a queue point or a volume.
struct Enable {
  std::string id;
  bool isEnabled = true;

  static auto members(auto& self) { return std::tie(self.id, self.isEnabled); }
};

/// Fires the `OnGameEvent` nodes that have this name.
struct GameEvent {
  std::string name;
  AgentHandle agent;

  static auto members(auto& self) { return std::tie(self.name, self.agent); }
};

/// Goes into a script node as a link would.
struct Send {
  std::string node;
  std::string port;
  AgentHandle agent;

  static auto members(auto& self) { return std::tie(self.node, self.port, self.agent); }
};

/// Loops a clip in place of all that the agent would play. A name that its character lacks, or an
/// empty one, hands it back to its graph.
struct SetClip {
  AgentHandle agent;
  std::string name;

  static auto members(auto& self) { return std::tie(self.agent, self.name); }
};

/// For a parameter that a graph of the pack declares. Does nothing if the agent's does not.
struct SetParameter {
  AgentHandle agent;
  std::string name;
  float value = 0;

  static auto members(auto& self) { return std::tie(self.agent, self.name, self.value); }
};

/// In place of those that were given before.
struct SetObstacles {
  std::vector<Obstacle> obstacles;

  static auto members(auto& self) { return std::tie(self.obstacles); }
};

/// One agent, on the nearest navmesh. It is never culled. With no destination, it stands there.
struct Spawn {
  std::string archetype;
  Vec3 position{0};
  float yaw = 0;
  std::string destination;
  std::uint32_t tag = 0;  ///< Comes back in its `Spawned` event.

  static auto members(auto& self) {
    return std::tie(self.archetype, self.position, self.yaw, self.destination, self.tag);
  }
};

/// Takes away an agent or its body.
struct Remove {
  AgentHandle agent;
};

}  // namespace input

/// A recording numbers these by their order, so new ones go at the end.
using Input = std::variant<input::SetPlayers, input::Damage, input::Panic, input::Enable,
                           input::GameEvent, input::Send, input::SetClip, input::SetParameter,
                           input::SetObstacles, input::Spawn, input::Remove>;

Status checkInput(const Pack& pack, const Input& input);
/// The input must have passed its check.
void applyInput(Simulation& sim, const Input& input);

}  // namespace throng
