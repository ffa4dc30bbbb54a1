#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/near_walls.h"

namespace throng {

/// How an agent wants to move.
struct Intent {
  Vec2 direction{0};  ///< A unit vector, or zero to stand still.
  float speed = 0;
  Vec2 throughDoor{0};  ///< The unit direction through the door it is heading for, or zero.
  float priority = 0;   ///< In a narrow place, the agent with the higher priority goes first.
  float urgency = 0;    ///< The turn rate, in 1/s. It applies only if above the usual rate.
  Bool isSettling;      ///< In the last half metre to a standing spot, the agent steps straight in.
  Bool isForcing;       ///< The agent ignores other agents and players.

  bool isStanding() const { return direction == Vec2(0); }
  bool isWalking() const { return !isStanding() && !isSettling; }
};

/// An agent's steering parameters for this tick.
struct SteeringTuning {
  float seconds = 0;  ///< The time until the agent steers again. 0 when it does not steer now.
  float topSpeed = 0;
  float hurry = 0;  ///< The fraction by which the agent speeds up to get past others.
  float firmness = 1;
  float careForOthers = 0;
  float careForPlayers = 0;
};

enum class MovementMode : std::int32_t {
  NavMesh,
  Island,  ///< The agent may leave the navmesh, but finds its path from the island that it left.
  Anywhere,
  Carried,  ///< A link or a seat moves the agent. Its polygon is where it will land.
  Taken,    ///< The game moves the agent. Its polygon is the last that it was near.
};

/// The state that movement reads and writes. It fills two cache lines.
struct alignas(64) Body {
  NavPoint point;  ///< Off the navmesh, this holds the nearest polygon.
  Vec2 velocity{0};
  float radius = 0;
  std::uint32_t group = 0;  ///< The number of the agent's group, or 0.
  Intent intent;
  SteeringTuning tuning;
  Vec2 heading{0};     ///< The unit direction that the agent is steering.
  float oncoming = 0;  ///< Smoothed share of the traffic ahead that comes the other way.
  float crowding = 0;  ///< Smoothed density of the agents ahead that go the same way.
  float leeway = 0;    ///< Metres that the agent can move without leaving its level polygon.
  NearWalls nearWalls{noIndex, noIndex, noIndex};
  MovementMode movementMode = MovementMode::NavMesh;
};

}  // namespace throng
