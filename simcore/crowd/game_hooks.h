#pragma once

#include <functional>
#include <map>
#include <string>

#include "simcore/crowd/agent_handle.h"
#include "simcore/types/behavior_context.h"

namespace throng {

// The game's own code, which a step calls.

/// What a game's behaviour is told: once as it starts, on each tick, and once as it ends.
struct BehaviorCall {
  BehaviorStage stage{};
  const CustomBehavior* behavior = nullptr;
  AgentHandle agent;
  AgentId id = 0;
  Vec3 position{0};
  float yaw = 0;
  float seconds = 0;  ///< Since it started.
};

/// Called on the thread that steps the world. For a run to repeat, the answer must depend only on
/// the call.
using BehaviorHandler = std::function<Directive(const BehaviorCall&)>;
using BehaviorHandlers = std::map<std::string, BehaviorHandler, std::less<>>;  ///< By class name.

/// Whether anything stands between a player's eye and a point. Several threads may call it at once.
using SightTest = std::function<bool(Vec3 eye, Vec3 point)>;

}  // namespace throng
