#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/door.h"
#include "simcore/nav/route_cache.h"

namespace throng {

/// The point that a walking agent heads for over the next few steps.
struct Waypoint {
  Vec2 aim{0};
  float veer = 0;     ///< The sideways offset for each metre ahead, to keep clear of corners.
  float range = 0;    ///< Metres that the agent can walk before the waypoint is out of date.
  Door door;          ///< The next door, with its end on the agent's positive side.
  Bool makesForDoor;  ///< The line to the door is clear, so the agent steers by the door.
  Bool isFinal;       ///< `aim` is the target itself, with nothing in between.
};

/// An agent's position, target and preferences, from which its waypoint is found.
struct WaypointQuery {
  NavPoint from;
  NavPoint target;  ///< The agent's exact spot, which is a straight walk from the goal.
  Index goal = noIndex;
  float lane = 0;  ///< From 0 for an agent that cuts corners close, to 1 for one that swings wide.
  RouteLimits limits;
  float crowding = 0;  ///< From 0 for an agent that walks alone, to 1 in a dense stream.
};

Waypoint findWaypoint(const NavGraph& graph, const RouteCache& routes, const WaypointQuery& query);

/// Returns a waypoint at a point on the agent's way, or nothing if that is not a straight walk.
std::optional<Waypoint> waypointStraightTo(const NavGraph& graph, const RouteCache& routes,
                                           const WaypointQuery& query, const NavPoint& point);

/// Returns the unit direction to walk in, from a point near where the waypoint was found.
Vec2 directionToward(const Waypoint& waypoint, Vec2 here, float lane);

}  // namespace throng
