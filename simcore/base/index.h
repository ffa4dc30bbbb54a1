#pragma once

#include <cstdint>
#include <iterator>

namespace throng {

/// A position in an array, such as one of a pack's arrays of objects.
using Index = std::int32_t;
constexpr Index noIndex = -1;

/// An agent's row in every column of agent state. The row is reused once the agent has gone.
using AgentIndex = Index;

inline bool isIndexOf(Index index, const auto& items) {
  return index >= 0 && index < std::ssize(items);
}

}  // namespace throng
