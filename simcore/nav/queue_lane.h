#pragma once

#include <optional>
#include <span>

#include "simcore/nav/barriers.h"

namespace throng {

/// The railed stretch of a queue, which people must enter from its tail.
struct QueueLane {
  Barrier front;         ///< Closes the lane to those who would come in against the queue.
  Index firstPlace = 0;  ///< The foremost place behind that barrier.
};

/// Finds where a queue first runs between two walls or rails. `places` are from the front.
std::optional<QueueLane> findQueueLane(const NavGraph& graph, std::span<const NavPoint> places);

}  // namespace throng
