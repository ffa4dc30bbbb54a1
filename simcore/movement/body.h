#pragma once

#include "simcore/base/plain.h"
#include "simcore/nav/near_walls.h"

namespace throng {

/// An agent's row in every array of agent state. It is reused once the agent has gone.
using Slot = Index;

/// What an agent wants of its legs.
struct Intent {
  Vec2 direction{0};  ///< A unit vector, or zero to stand still.
  float speed = 0;
  Vec2 throughDoor{0};  ///< The unit direction through the door that it makes for, or zero.
  float priority = 0;   ///< In a narrow place, the higher goes first.
  float urgency = 0;    ///< Of turning, in 1/s. It turns no slower than is usual.
  Bool isSettling;      ///< On the last half metre to a standing spot, it steps straight there.
  Bool isForcing;       ///< It takes no notice of anyone.

  bool isStanding() const { return direction == Vec2(0); }
  bool isWalking() const { return !isStanding() && !isSettling; }
};

/// How an agent goes about its intent, in this tick.
struct Manner {
  float seconds = 0;  ///< Until it steers again. 0 when it does not steer now.
  float topSpeed = 0;
  float hurry = 0;  ///< The share by which it speeds up to get past others.
  float firmness = 1;
  float careForOthers = 0;
  float careForPlayers = 0;
};

enum class Freedom : std::int32_t {
  NavMesh,
  Island,  ///< It may leave the navmesh, but finds its way from the part that it left.
  Anywhere,
  Carried,  ///< A link or a seat moves it. Its polygon is where it will land.
};

/// The state that movement reads and writes. It fills two cache lines.
struct alignas(64) Body {
  NavPoint point;  ///< Off the navmesh, the polygon is the nearest.
  Vec2 velocity{0};
  float radius = 0;
  std::uint32_t group = 0;  ///< Its number, or 0.
  Intent intent;
  Manner manner;
  Vec2 heading{0};     ///< The unit direction that the agent is steering.
  float oncoming = 0;  ///< Smoothed share of the traffic ahead that comes the other way.
  float crowding = 0;  ///< Smoothed density of those ahead who go its way.
  float leeway = 0;    ///< Metres that it can surely go on the level, inside its polygon.
  NearWalls nearWalls{noIndex, noIndex, noIndex};
  Freedom freedom = Freedom::NavMesh;
};

}  // namespace throng
