#pragma once

#include <array>
#include <string_view>

#include "simcore/base/geometry.h"
#include "simcore/crowd/agent_handle.h"

namespace throng {

enum class EventKind {
  Spawned,
  DestinationChosen,
  QueueJoined,
  Reached,
  Left,
  BehaviorStarted,
  BehaviorEnded,
  Died,
  Removed,
  GameEvent,   ///< From a `SendGameEvent` node.
  ScriptLoop,  ///< A loop of nodes with no delay was cut at this one.
  Bumped,      ///< A player has run into the agent.
  Marker,      ///< One of the agent's clips has passed a marker.
  CommandDone,
  CommandFailed,
};

/// Why an agent was removed.
enum class Removal { None, Reached, Unseen, Destroyed, Dead };

/// What a game has told one agent to do.
enum class Command : std::int32_t {
  None,
  GoTo,
  Stop,
  Face,
  Follow,
  Behavior,
  Teleport,
  Take,
  Move
};

/// Why a command failed.
enum class Mishap {
  None,
  Unreachable,
  Blocked,
  Replaced,
  Released,
  Dead,
  Removed,
  Taken,
  NotTaken,
  Lost,
  Interrupted
};

// The words for these in event files.
inline std::string_view nameOf(EventKind kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"spawned", "destinationChosen", "queueJoined", "reached", "left", "behaviorStarted",
       "behaviorEnded", "died", "removed", "gameEvent", "scriptLoop", "bumped", "marker",
       "commandDone", "commandFailed"});
  return names.at(static_cast<std::size_t>(kind));
}

inline std::string_view nameOf(Removal cause) {
  constexpr auto names =
      std::to_array<std::string_view>({"", "reached", "unseen", "destroyed", "dead"});
  return names.at(static_cast<std::size_t>(cause));
}

inline std::string_view nameOf(Command command) {
  constexpr auto names = std::to_array<std::string_view>(
      {"", "goTo", "stop", "face", "follow", "behavior", "teleport", "take", "move"});
  return names.at(static_cast<std::size_t>(command));
}

inline std::string_view nameOf(Mishap mishap) {
  constexpr auto names =
      std::to_array<std::string_view>({"", "unreachable", "blocked", "replaced", "released", "dead",
                                       "removed", "taken", "notTaken", "lost", "interrupted"});
  return names.at(static_cast<std::size_t>(mishap));
}

/// Something that happened in a step. The indices are into the pack's arrays.
struct Event {
  EventKind kind{};
  AgentHandle handle;
  AgentId id = 0;
  std::uint32_t agent = 0;  ///< Its number. 0 for a script's event that concerns nobody.
  std::uint32_t group = 0;  ///< 0 for someone who is alone.
  Index archetype = noIndex;
  Vec3 position{0};
  Index destination = noIndex;
  Index behavior = noIndex;
  Index node = noIndex;
  Index person = noIndex;  ///< Set when the agent is one of the level's persons.
  Removal cause = Removal::None;
  std::uint32_t tag = 0;   ///< The game's own number for a spawn that it asked for.
  Index player = noIndex;  ///< For a bump: who it was, and how fast they met.
  float speed = 0;
  Index clip = noIndex;  ///< For a marker: which clip of the agent's rig, and which of its markers.
  Index marker = noIndex;
  Command command = Command::None;
  Mishap mishap = Mishap::None;
  std::uint64_t userData = 0;  ///< The game's own number for the agent.
};

}  // namespace throng
