#include "simcore/movement/obstacle_grid.h"

#include <bit>
#include <numeric>

namespace throng {

ObstacleBody::ObstacleBody(const Obstacle& obstacle)
    : part{.position = flat(obstacle.position),
           .velocity = obstacle.velocity,
           .direction = unitOr(obstacle.velocity, {0, 0}),
           .height = obstacle.position.y,
           // A larger disc would round off a box's corners by more than a body's radius.
           .radius = obstacle.isBox() ? std::min({obstacle.half.x, obstacle.half.y, 0.4F})
                                      : std::min(obstacle.radius, 0.8F),
           .agent = noIndex},
      heading(obstacle.heading),
      half(glm::max(obstacle.half - part.radius, 0.0F)),
      core(std::max(obstacle.radius - part.radius, 0.0F)),
      rise(std::max(obstacle.height - NeighborGrid::floorGap, 0.0F)) {}

void ObstacleGrid::rebuild(std::span<const Obstacle> fixtures, std::span<const Obstacle> given) {
  obstacles_.assign(fixtures.begin(), fixtures.end());
  obstacles_.insert(obstacles_.end(), given.begin(), given.end());
  cells_.clear();
  std::size_t count = 0;
  for (const Obstacle& obstacle : obstacles_) {
    const Vec2 extent = obstacle.reach() + reach;
    const auto& [first, last] = cells_.emplace_back(cellAt(flat(obstacle.position) - extent),
                                                    cellAt(flat(obstacle.position) + extent));
    count += static_cast<std::size_t>(last.x - first.x + 1) * (last.y - first.y + 1);
  }
  // This is a counting sort, which keeps each bucket's obstacles in order.
  starts_.assign(std::bit_ceil(std::max<std::size_t>(2 * count, 256)) + 1, 0);
  entries_.resize(count);
  const auto forEachEntry = [&](auto visit) {
    for (auto index = static_cast<Index>(cells_.size()) - 1; index >= 0; --index) {
      const auto& [first, last] = cells_[index];
      for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
          visit(bucketOf({column, row}), index);
        }
      }
    }
  };
  forEachEntry([&](std::size_t bucket, Index /*index*/) { ++starts_[bucket]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  forEachEntry([&](std::size_t bucket, Index index) { entries_[--starts_[bucket]] = index; });
}

bool ObstacleGrid::touches(Vec3 feet, float radius) const {
  bool isTouching = false;
  forEachNear(flat(feet), [&](Index index) {
    isTouching |= obstacles_[index].core().isOnFloorOf(feet.y) &&
                  obstacles_[index].gapTo(flat(feet)) < radius;
  });
  return isTouching;
}

}  // namespace throng
