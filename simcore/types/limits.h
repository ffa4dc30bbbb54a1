#pragma once

#include <cstddef>

namespace throng {

/// In one world, bodies included. While it holds this many, nobody more appears.
constexpr std::size_t mostAgents = 1000000;

}  // namespace throng
