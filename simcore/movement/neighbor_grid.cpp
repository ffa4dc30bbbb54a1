#include "simcore/movement/neighbor_grid.h"

#include <numeric>

namespace throng {

void NeighborGrid::rebuild(const Bodies& bodies, std::span<const Slot> living) {
  width_ = 16;
  while (width_ * width_ < living.size()) {
    width_ *= 2;
  }
  const auto cellOf = [&](Slot slot) {
    const Vec3 position = bodies.point[slot].position;
    return cellAt(coordinateOf(position.x), coordinateOf(position.z));
  };

  // A counting sort. Each entry first marks its cell's end, and counts down to its start.
  cellStarts_.assign(width_ * width_ + 1, 0);
  for (const Slot slot : living) {
    ++cellStarts_[cellOf(slot)];
  }
  std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
  neighbors_.resize(living.size());
  for (const Slot slot : living) {
    const Vec3 position = bodies.point[slot].position;
    neighbors_[--cellStarts_[cellOf(slot)]] = {.position = flat(position),
                                               .velocity = bodies.velocity[slot],
                                               .direction = bodies.intent[slot].direction,
                                               .height = position.y,
                                               .radius = bodies.radius[slot],
                                               .priority = bodies.intent[slot].priority,
                                               .group = bodies.group[slot],
                                               .slot = slot};
  }
}

}  // namespace throng
