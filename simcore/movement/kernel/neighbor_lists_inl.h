// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_NEIGHBOR_LISTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_NEIGHBOR_LISTS_INL_H
#undef THRONG_NEIGHBOR_LISTS_INL_H
#else
#define THRONG_NEIGHBOR_LISTS_INL_H
#endif

#include <bit>

#include "simcore/movement/kernel/others_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

/// A gap between bodies, in metres. An agent ignores anyone behind it who is farther off than this.
constexpr float personalSpace = 0.663F;

/// Returns the indices of a mask's set lanes, packed at the front.
HWY_INLINE Ints lanesOf(hn::Mask<IntTag> mask) {
  const IntTag tag;
  if constexpr (laneCount > 8) {
    return hn::Compress(hn::Iota(tag, 0), mask);
  }
  // Highway 1.0.3 would copy a table like this one to the stack, on every call.
  static constexpr auto table = [] {
    std::array<std::array<std::uint8_t, 8>, 256> rows{};
    for (std::size_t bits = 0; bits < rows.size(); ++bits) {
      for (std::size_t rest = bits, at = 0; rest != 0; rest &= rest - 1) {
        rows[bits][at++] = static_cast<std::uint8_t>(std::countr_zero(rest));
      }
    }
    return rows;
  }();
  std::array<std::uint8_t, 8> bits;
  hn::StoreMaskBits(tag, mask, bits.data());
  return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, IntTag>(), table[bits[0]].data()));
}

/// The neighbours that affect the agent in each lane, in the grid's order.
class NeighborLists {
 public:
  HWY_INLINE NeighborLists(SteeringBatch& batch, std::size_t first, const NeighborGrid& grid)
      : all_(grid.all()) {
    for (std::size_t lane = 0; lane < std::min(laneCount, batch.size - first); ++lane) {
      if (batch.careForOthers[first + lane] > 0) {
        list(lane, batch, first + lane, grid.places());
        longest_ = std::max<std::size_t>(longest_, lengths_[lane]);
      }
    }
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
      for (std::size_t rank = lengths_[lane]; rank < longest_; rank += laneCount) {
        hn::StoreU(hn::Zero(IntTag()), IntTag(), &lists_[lane][rank]);
      }
    }
  }

  HWY_INLINE std::size_t longest() const { return longest_; }

  /// Returns the lanes whose lists have an entry at `rank`.
  HWY_INLINE Mask have(std::size_t rank) const {
    const Ints ranks = hn::Set(IntTag(), static_cast<std::int32_t>(rank));
    return hn::RebindMask(FloatTag(), hn::Lt(ranks, hn::LoadU(IntTag(), lengths_.data())));
  }

  /// Returns each lane's neighbour at `rank`. Lanes with shorter lists get an arbitrary agent.
  HWY_INLINE NeighborLanes at(std::size_t rank) const {
    NeighborOfEach neighbors;
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
      neighbors[lane] = &all_[lists_[lane][rank]];
    }
    return othersOf(neighbors);
  }

 private:
  /// Nearly three times the neighbours in reach in the worst crush. It bounds a pile-up's cost.
  static constexpr std::size_t mostListed = 256;

  /// Lists one agent's neighbours. Here each SIMD lane holds a candidate neighbour.
  HWY_INLINE void list(std::size_t lane, SteeringBatch& batch, std::size_t member,
                       const NeighborGrid::Places& places) {
    const Vecs position = inEachLane(batch.position.at(member));
    const Vecs direction = inEachLane(batch.direction.at(member));
    const Vecs heading = inEachLane(batch.heading.at(member));
    const Floats height = batch.height[member];
    const Floats space = batch.radius[member] + personalSpace;
    const auto mattersAt = [&](std::size_t at) HWY_ATTR {
      const Vecs offset = Vecs{loadFrom(places.x, at), loadFrom(places.y, at)} - position;
      const Mask isAhead = max(dot(offset, direction), dot(offset, heading)) > 0;
      const Floats reach = choose(isAhead, NeighborGrid::reach,
                                  min(space + loadFrom(places.radius, at), NeighborGrid::reach));
      return And(lengthSquared(offset) < square(reach),
                 abs(loadFrom(places.height, at) - height) < NeighborGrid::floorGap);
    };

    const IntTag tag;
    const std::int32_t own = batch.entry[member];
    std::size_t length = 0;
    Cell middle = places.cell[own] - NeighborGrid::rowStep;
    for (std::size_t& bookmark : batch.bookmarks) {
      const Cell low = middle - NeighborGrid::columnsInReach;
      const Cell high = middle + NeighborGrid::columnsInReach;
      std::size_t passed = bookmark;
      for (std::size_t at = passed;; at += laneCount) {
        const Ints cells = hn::LoadU(tag, &places.cell[at]);
        const Ints start = hn::Set(tag, static_cast<std::int32_t>(at));
        const auto isPassed = hn::Lt(cells, hn::Set(tag, low));
        const auto isOut = Or(Or(isPassed, hn::Gt(cells, hn::Set(tag, high))),
                              hn::Eq(hn::Add(hn::Iota(tag, 0), start), hn::Set(tag, own)));
        passed += hn::CountTrue(tag, isPassed);
        const auto matters = AndNot(isOut, hn::RebindMask(tag, mattersAt(at)));
        hn::StoreU(hn::Add(lanesOf(matters), start), tag, &lists_[lane][length]);
        length = std::min(length + hn::CountTrue(tag, matters), mostListed);
        if (places.cell[at + laneCount - 1] > high) {
          break;
        }
      }
      bookmark = passed;
      middle += NeighborGrid::rowStep;
    }
    lengths_[lane] = static_cast<std::int32_t>(length);
  }

  static HWY_INLINE Floats loadFrom(const std::vector<float>& column, std::size_t at) {
    return hn::LoadU(FloatTag(), &column[at]);
  }

  std::span<const Neighbor> all_;
  std::array<std::array<std::int32_t, mostListed + laneCount>, laneCount> lists_;
  std::array<std::int32_t, laneCount> lengths_{};
  std::size_t longest_ = 0;
};

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
