#pragma once

#include <tuple>
#include <vector>

#include "simcore/base/plain.h"
#include "simcore/nav/nav_graph.h"

namespace throng {

/// An agent's row in every array of agent state. It is reused once the agent has gone.
using Slot = Index;

/// What an agent wants of its legs this tick.
struct Intent {
  Vec2 direction{0};  ///< A unit vector, or zero to stand still.
  float speed = 0;
  float priority = 0;  ///< In a narrow place, the higher goes first.
  Bool isSettling;     ///< On the last half metre to a standing spot, it steps straight there.
  Bool isForcing;      ///< It takes no notice of anyone.
};

enum class Freedom : std::int32_t {
  NavMesh,
  Island,  ///< It may leave the navmesh, but finds its way from the part that it left.
  Anywhere,
};

/// The state that movement reads and writes, one array for each field.
struct Bodies {
  std::vector<NavPoint> point;  ///< Off the navmesh, the polygon is the nearest.
  std::vector<Vec2> velocity;
  std::vector<Vec2> heading;    ///< The unit direction that the agent is steering.
  std::vector<float> oncoming;  ///< Smoothed share of the traffic ahead that comes the other way.
  std::vector<float> radius;
  std::vector<float> pace;  ///< Metres a second when unhindered.
  std::vector<Intent> intent;
  std::vector<Freedom> freedom;
  std::vector<std::uint32_t> group;  ///< Its number, or 0.

  static auto columns(auto& self) {
    return std::tie(self.point, self.velocity, self.heading, self.oncoming, self.radius, self.pace,
                    self.intent, self.freedom, self.group);
  }
};

}  // namespace throng
