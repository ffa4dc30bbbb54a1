// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_OTHERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_OTHERS_INL_H
#undef THRONG_OTHERS_INL_H
#else
#define THRONG_OTHERS_INL_H
#endif

#include <cstddef>
#include <cstring>

#include "simcore/movement/kernel/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

/// One neighbour for the agent in each lane. The members match those of `Neighbor`.
struct NeighborLanes {
  Vecs position, velocity, direction, throughDoor;
  Floats height, radius, priority;
  Ints group;
};

using NeighborOfEach = std::array<const Neighbor*, laneCount>;

HWY_INLINE const float* floatsOf(const Neighbor* neighbor, std::size_t offset) {
  return reinterpret_cast<const float*>(reinterpret_cast<const char*>(neighbor) + offset);
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE std::array<Floats, 4> loadFour(const NeighborOfEach& neighbors, std::size_t offset) {
  std::array<float, 4> four;
  std::memcpy(four.data(), floatsOf(neighbors[0], offset), sizeof(four));
  return {four[0], four[1], four[2], four[3]};
}

#else

/// Loads four floats from the neighbour of every fourth lane, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag tag, const Neighbor* const* neighbors, std::size_t offset) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::LoadU(tag, floatsOf(*neighbors, offset));
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, loadBlocks(half, neighbors + hn::MaxLanes(half), offset),
                       loadBlocks(half, neighbors, offset));
  }
}

/// Loads the four floats at a byte offset in each lane's neighbour. A gather would be far slower.
HWY_INLINE std::array<Floats, 4> loadFour(const NeighborOfEach& neighbors, std::size_t offset) {
  const FloatTag tag;
  const auto a = loadBlocks(tag, neighbors.data(), offset);
  const auto b = loadBlocks(tag, neighbors.data() + 1, offset);
  const auto c = loadBlocks(tag, neighbors.data() + 2, offset);
  const auto d = loadBlocks(tag, neighbors.data() + 3, offset);
  const auto lowAC = hn::InterleaveLower(tag, a, c);
  const auto lowBD = hn::InterleaveLower(tag, b, d);
  const auto highAC = hn::InterleaveUpper(tag, a, c);
  const auto highBD = hn::InterleaveUpper(tag, b, d);
  return {hn::InterleaveLower(tag, lowAC, lowBD), hn::InterleaveUpper(tag, lowAC, lowBD),
          hn::InterleaveLower(tag, highAC, highBD), hn::InterleaveUpper(tag, highAC, highBD)};
}

#endif

HWY_INLINE NeighborLanes othersOf(const NeighborOfEach& neighbors) {
  const auto [x, y, velocityX, velocityY] = loadFour(neighbors, offsetof(Neighbor, position));
  const auto [wayX, wayY, doorX, doorY] = loadFour(neighbors, offsetof(Neighbor, direction));
  const auto [height, radius, priority, group] = loadFour(neighbors, offsetof(Neighbor, height));
  return {.position = {x, y},
          .velocity = {velocityX, velocityY},
          .direction = {wayX, wayY},
          .throughDoor = {doorX, doorY},
          .height = height,
          .radius = radius,
          .priority = priority,
          .group = hn::BitCast(IntTag(), group.lanes)};
}

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
