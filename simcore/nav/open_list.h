#pragma once

#include <functional>
#include <limits>
#include <queue>
#include <vector>

#include "simcore/types/fields/field.h"

namespace throng {

constexpr float noWay = std::numeric_limits<float>::infinity();

/// The rest of the path for an agent that has just come in through a portal.
struct NextHop {
  float remaining = noWay;  ///< Metres from the portal's middle, weighted by cost.
  Index next = noIndex;     ///< The portal to head for, or `noIndex` for the goal itself.
};

/// The open list of Dijkstra's search. Ties go to the lower portal, on any platform.
using OpenList = std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>,
                                     std::greater<>>;

}  // namespace throng
