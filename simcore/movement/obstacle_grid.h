#pragma once

#include <utility>

#include "simcore/base/obstacle.h"
#include "simcore/movement/neighbor_grid.h"

namespace throng {

/// An obstacle as agents sense it. A wide obstacle's centre would be out of their range, so each
/// agent senses only a part of it: a small disc that touches its outline from inside.
struct ObstacleBody {
  explicit ObstacleBody(const Obstacle& obstacle);

  Neighbor part;  ///< The disc, placed at the obstacle's centre.
  // The disc can move this far from the centre: first within a box, and then in any direction.
  Vec2 heading;
  Vec2 half;
  float core;
  float rise;  ///< How far the disc can move up the obstacle, to be level with an agent.
};

/// Finds the obstacles near a point, at a cost that does not depend on how many lie elsewhere.
class ObstacleGrid {
 public:
  /// The metres within which an obstacle is found.
  static constexpr float reach = NeighborGrid::reach;

  void rebuild(std::span<const Obstacle> fixtures, std::span<const Obstacle> given);

  std::span<const Obstacle> all() const { return obstacles_; }

  /// Visits, in order, the indices of the obstacles that are within reach, seen from above.
  template <class Visit>
  void forEachNear(Vec2 point, Visit visit) const {
    if (obstacles_.empty()) {
      return;
    }
    const std::size_t bucket = bucketOf(cellAt(point));
    Index last = noIndex;
    for (std::uint32_t at = starts_[bucket]; at < starts_[bucket + 1]; ++at) {
      // Two cells of a wide obstacle can share a bucket.
      if (const Index index = entries_[at];
          std::exchange(last, index) != index && obstacles_[index].gapTo(point) < reach) {
        visit(index);
      }
    }
  }

  /// Whether a body of this radius, with its feet at a point, would touch an obstacle.
  bool touches(Vec3 feet, float radius) const;

 private:
  /// It rounds toward zero, which is quick, and only makes the cells on the axes wider.
  static glm::ivec2 cellAt(Vec2 point) {
    constexpr float cellsAMetre = 0.125F;
    constexpr float farthest = 1 << 24;
    return glm::ivec2(glm::clamp(point, -farthest, farthest) * cellsAMetre);
  }
  std::size_t bucketOf(glm::ivec2 cell) const {
    const glm::uvec2 bits(cell);
    return ((bits.x * 0x9E3779B1U + bits.y * 0x85EBCA6BU) >> 8U) & (starts_.size() - 2);
  }

  std::vector<Obstacle> obstacles_;
  std::vector<std::pair<glm::ivec2, glm::ivec2>> cells_;  ///< Each one's first and last.
  std::vector<std::uint32_t>
      starts_;  ///< For each bucket, and one more. The buckets are a power of 2.
  std::vector<Index> entries_;
};

}  // namespace throng
