#pragma once

#include <string_view>

#include "simcore/crowd/agents.h"
#include "simcore/crowd/memories.h"
#include "simcore/crowd/switches.h"

namespace throng {

/// What has come out of a script node, and has yet to go down its wires.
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

struct PlayerInVolume {
  Index player = noIndex;
  Index volume = noIndex;

  bool operator==(const PlayerInVolume&) const = default;
};

struct Variable {
  float value = 0;
  float atStart = 0;  ///< The level's own value. A restore tells by it that a patch has changed it.
};

struct ScriptState {
  struct Key;

  std::vector<Signal> signals;
  std::vector<Timer> timers;
  Switches switches;
  /// The level's own values. A restore tells by them which ones a patch has changed.
  Switches switchesAtStart;
  // Who is inside each volume that a node watches.
  AgentMemories agentsInVolumes;
  std::vector<PlayerInVolume> playersInVolumes;
  std::vector<Variable> variables;
  std::vector<std::int32_t> counts;  ///< For each node that counts, how often it has been told.
  float hoursAhead = 0;              ///< By how much the game has moved the clock.

  // These two last only until the script has run in this step.
  bool hasSwitched = false;
  /// The last input that each node has passed to all of its target's agents.
  std::vector<std::string_view> broadcasts;
};

}  // namespace throng
