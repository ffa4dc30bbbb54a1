#pragma once

#include <functional>
#include <map>

#include "simcore/state/action.h"

namespace throng {

/// What a game's behaviour is told: once as it starts, on each tick, and once as it ends.
struct BehaviorCall {
  enum class Stage { Started, Running, Ended };

  Stage stage{};
  const Behavior* behavior = nullptr;  ///< With its parameters.
  AgentHandle agent;
  Vec3 position{0};
  float yaw = 0;
  float seconds = 0;  ///< Since it started.
};

struct Directive {
  bool isDone = false;
  Vec2 velocity{0};  ///< When not zero, the agent walks this way, round others and along walls.
};

/// Called on the thread that steps the world. For a run to repeat, the answer must depend only on
/// the call.
using BehaviorHandler = std::function<Directive(const BehaviorCall&)>;
using BehaviorHandlers = std::map<std::string, BehaviorHandler, std::less<>>;  ///< By class name.

/// Whether anything stands between a player's eye and a point. Several threads may call it at once.
using SightTest = std::function<bool(Vec3 eye, Vec3 point)>;

}  // namespace throng
