#pragma once

#include "simcore/world/inputs/set_obstacles.h"

namespace throng::input {

/// The difference between two lists of obstacles, which is how a recording holds the second.
struct ChangeObstacles {
  static constexpr const char* savedName = "changeObstacles";

  std::uint32_t count = 0;
  std::vector<std::uint32_t> indices;
  std::vector<Obstacle> obstacles;  ///< One for each index.

  static ChangeObstacles between(std::span<const Obstacle> before,
                                 std::span<const Obstacle> after) {
    ChangeObstacles change{static_cast<std::uint32_t>(after.size())};
    for (std::uint32_t index = 0; index < change.count; ++index) {
      if (index >= before.size() || before[index] != after[index]) {
        change.indices.push_back(index);
        change.obstacles.push_back(after[index]);
      }
    }
    return change;
  }

  static void fields(auto& self, auto field) {
    field("count", self.count);
    field("indices", self.indices);
    field("obstacles", self.obstacles);
  }

  Status check(const Pack& /*pack*/) const {
    return require(
        indices.size() == obstacles.size() && std::ranges::all_of(obstacles, SetObstacles::isSane),
        "a change of obstacles is malformed");
  }

  void apply(auto& sim) const {
    std::vector<Obstacle> all = sim.obstacles->given;
    for (std::size_t at = 0; at < indices.size(); ++at) {
      if (indices[at] < all.size()) {
        all[indices[at]] = obstacles[at];
      } else {
        all.push_back(obstacles[at]);
      }
    }
    all.resize(std::min<std::size_t>(all.size(), count));
    setObstacles(sim, all);
  }
};

}  // namespace throng::input
