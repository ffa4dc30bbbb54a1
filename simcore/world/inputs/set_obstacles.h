#pragma once

#include "simcore/types/player_state.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// These replace the obstacles that were given before.
struct SetObstacles {
  static constexpr const char* savedName = "setObstacles";

  std::vector<Obstacle> obstacles;

  static void fields(auto& self, auto field) { field("obstacles", self.obstacles); }

  Status check(const Pack& /*pack*/) const {
    const auto isSane = [](const Obstacle& obstacle) {
      return isInWorld(obstacle.position) && isWithin(glm::length(obstacle.velocity), 0, 1e4F) &&
             isWithin(obstacle.radius, 0.01F, 100) && isWithin(obstacle.height, 0, 1e4F);
    };
    return require(
        std::ranges::all_of(obstacles, isSane),
        "an obstacle needs finite numbers, a radius from 0.01 to 100 m, and a height of 0 or more");
  }

  void apply(auto& sim) const { setObstacles(sim, obstacles); }
};

}  // namespace throng::input
