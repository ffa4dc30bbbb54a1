#pragma once

#include "simcore/base/text.h"
#include "simcore/world/world.h"

namespace throng {

using Sentences = std::vector<std::string>;

/// Says what an agent is doing now, and why. A world does not keep how long anyone has queued.
Sentences explainAgent(const World& world, const AgentView& agent,
                       std::optional<float> secondsQueued = {});

inline const std::string& titleOf(const Object& object) {
  return object.name.empty() ? object.id : object.name;
}

// How sentences about a run write their numbers.

inline std::string whole(double number) {
  return formatNumber(std::round(number));
}

inline std::string tenths(double number) {
  return formatNumber(std::round(number * 10) / 10);
}

}  // namespace throng
