#include "simcore/movement/free_space.h"

namespace throng {
namespace {

std::int64_t cellOf(Vec3 position, int stepX = 0, int stepZ = 0) {
  const auto x = static_cast<std::int64_t>(std::floor(position.x / NeighborGrid::reach));
  const auto z = static_cast<std::int64_t>(std::floor(position.z / NeighborGrid::reach));
  return (z + stepZ) * 0x100000000 + x + stepX;
}

}  // namespace

bool FreeSpace::isFree(Vec3 position, float radius) const {
  constexpr float elbowRoom = 0.1F;
  bool isFree = true;
  const auto keepFrom = [&](Vec2 other, float otherRadius) {
    isFree &= glm::distance(flat(position), other) >= radius + otherRadius + elbowRoom;
  };
  grid_.forEachWithin(position, NeighborGrid::reach,
                      [&](const Neighbor& other) { keepFrom(other.position, other.radius); });
  for (int cell = 0; cell < 9 && isFree && !newcomers_.empty(); ++cell) {
    const auto [first, last] = newcomers_.equal_range(cellOf(position, cell % 3 - 1, cell / 3 - 1));
    for (const auto& [key, other] : std::ranges::subrange(first, last)) {
      if (std::abs(other.position.y - position.y) < NeighborGrid::floorGap) {
        keepFrom(flat(other.position), other.radius);
      }
    }
  }
  return isFree;
}

void FreeSpace::occupy(Vec3 position, float radius) {
  newcomers_.emplace(cellOf(position), Body{position, radius});
}

}  // namespace throng
