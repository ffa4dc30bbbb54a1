#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/route_cache.h"

namespace throng {

/// What a walker heads for over the next few steps.
struct Waypoint {
  Vec2 aim{0};
  float veer = 0;     ///< Sideways, for each metre ahead, to keep clear of corners.
  float range = 0;    ///< Metres that the walker can go before this is out of date.
  Door door;          ///< The next, with its end on the walker's positive side.
  Bool makesForDoor;  ///< Nothing stands between it and the door, so it steers by that.
  Bool isFinal;       ///< `aim` is the target itself, with nothing in between.
};

/// Someone on the way to a spot.
struct Wayfarer {
  NavPoint from;
  NavPoint target;  ///< A straight walk from the goal.
  Index goal = noIndex;
  float lane = 0;  ///< From 0, for one who cuts corners close, to 1 for one who swings wide.
  Door shunned;
  float crowding = 0;  ///< From 0 for one who walks alone, to 1 in a dense stream.
};

Waypoint findWaypoint(const NavGraph& graph, const RouteCache& routes, const Wayfarer& wayfarer);

/// The unit direction to walk in, from a point near where the waypoint was found.
Vec2 directionToward(const Waypoint& waypoint, Vec2 here, float lane);

}  // namespace throng
