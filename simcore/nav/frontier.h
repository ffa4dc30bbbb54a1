#pragma once

#include <functional>
#include <limits>
#include <queue>
#include <vector>

#include "simcore/fields/field.h"

namespace throng {

constexpr float noWay = std::numeric_limits<float>::infinity();

/// What is left of the way for someone who has just come in through a portal.
struct Signpost {
  float remaining = noWay;  ///< Metres from the portal's middle, times their cost.
  Index next = noIndex;     ///< The portal to make for. `noIndex` for the goal itself.
};

/// The open list of Dijkstra's search. Ties go to the lower portal, on any platform.
using Frontier = std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>,
                                     std::greater<>>;

}  // namespace throng
