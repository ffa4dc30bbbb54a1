#pragma once

#include <cstdint>

namespace throng {

/// Where an agent has got to with its goal.
enum class Activity : std::int32_t {
  Waiting,    ///< No destination is eligible.
  Walking,    ///< It is on the way to its destination.
  Queueing,   ///< It is in its destination's queue.
  Turning,    ///< It has arrived, and is turning the way that the destination faces.
  Arrived,    ///< The script has yet to finish with its arrival.
  Using,      ///< It dwells, or plays a behaviour, at its destination.
  Gathering,  ///< It is done with its destination, before the rest of its group.
  Staying,    ///< It is at a place with no way on.
  OnRoute,    ///< It is a person or a companion, on the way to its post or along its route.
  AtPost,     ///< It stands at its post, or at a stop on its route.
  Directed,   ///< The game has given it an order, or has taken it over.
};

/// The stages of being off the navmesh. A link and a seat both go from `Boarding` to `Alighting`.
enum class RideStage : std::int32_t {
  None,
  Boarding,  ///< It walks from the navmesh to where the link or the enter clip starts.
  Holding,   ///< It turns the right way, or waits for its lift to leave.
  Along,     ///< It travels along the link.
  Entering,  ///< It sits down.
  Seated,
  Exiting,    ///< It stands up.
  Alighting,  ///< It walks back to the navmesh.
};

}  // namespace throng
