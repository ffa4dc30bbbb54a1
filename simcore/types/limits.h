#pragma once

#include <cstddef>

namespace throng {

/// The most agents in one world, dead bodies included. No more spawn while it holds this many.
constexpr std::size_t mostAgents = 1000000;

}  // namespace throng
