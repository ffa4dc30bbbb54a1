#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/route.h"

namespace throng {

/// What a walker heads for over the next few steps.
struct Waypoint {
  Vec2 aim{0};
  Vec2 doorExit{0};  ///< The far side of the next narrow passage, when `hasDoor`.
  Bool hasDoor;
  Bool isFinal;  ///< `aim` is the target itself, with nothing in between.
};

/// `target` must be a straight walk from the route's goal. The walker keeps `clearance` metres
/// from corners where there is room.
Waypoint findWaypoint(const NavGraph& graph, const Route& route, const NavPoint& from,
                      const NavPoint& target, float clearance);

}  // namespace throng
