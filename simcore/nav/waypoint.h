#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/route.h"

namespace throng {

/// What a walker heads for over the next few steps.
struct Waypoint {
  Vec2 aim{0};
  float veer = 0;    ///< Sideways, for each metre toward `aim`, to keep clear of corners.
  Vec2 doorExit{0};  ///< The far side of the next narrow passage, when `hasDoor`.
  Bool hasDoor;
  Bool isFinal;  ///< `aim` is the target itself, with nothing in between.
};

/// `target` must be a straight walk from the route's goal. The walker keeps `clearance` metres
/// from corners where there is room.
Waypoint findWaypoint(const NavGraph& graph, const Route& route, const NavPoint& from,
                      const NavPoint& target, float clearance);

}  // namespace throng
