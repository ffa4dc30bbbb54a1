#pragma once

#include "simcore/base/obstacle.h"
#include "simcore/types/player_state.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// These replace the obstacles that were given before.
struct SetObstacles {
  static constexpr const char* savedName = "setObstacles";

  std::vector<Obstacle> obstacles;

  static void fields(auto& self, auto field) { field("obstacles", self.obstacles); }

  static bool isSane(const Obstacle& obstacle) {
    const bool hasShape = obstacle.isBox()
                              ? obstacle.radius == 0 && isWithin(obstacle.half.x, 0.005F, 100) &&
                                    isWithin(obstacle.half.y, 0.005F, 100)
                              : isWithin(obstacle.radius, 0.01F, 100);
    return hasShape && isInWorld(obstacle.position) &&
           isWithin(lengthSquared(obstacle.velocity), 0, 1e8F) &&
           isWithin(obstacle.height, 0, 1e4F) &&
           isWithin(lengthSquared(obstacle.heading), 0.99F, 1.01F);
  }

  Status check(const Pack& /*pack*/) const {
    return require(std::ranges::all_of(obstacles, isSane),
                   "an obstacle needs finite numbers, a height of 0 or more, and either a radius "
                   "from 0.01 to 100 m or a width and a length from 0.01 to 200 m");
  }

  void apply(auto& sim) const { setObstacles(sim, obstacles); }
};

}  // namespace throng::input
