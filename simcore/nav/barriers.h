#pragma once

#include <array>
#include <span>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// A line across the ground, from one wall to another.
struct Barrier {
  Vec2 start{0};
  Vec2 end{0};
  float height = 0;

  Vec2 middle() const { return (start + end) * 0.5F; }

  /// Returns where a straight walk crosses the line, as a fraction of the walk.
  std::optional<float> crossingOf(Vec3 from, Vec3 to) const {
    const Vec2 overlap = (end - start) * 0.02F;
    const auto share = shareAtCrossing(flat(from), flat(to), start - overlap, end + overlap);
    // The ground between the walk's ends need not be flat.
    const bool isOnItsFloor =
        height > std::min(from.y, to.y) - 1.2F && height < std::max(from.y, to.y) + 1.2F;
    return isOnItsFloor ? share : std::nullopt;
  }
};

/// Returns the line that closes a way: the door at the start of a portal, or else the portal.
Barrier barrierAt(const NavGraph& graph, Index portal);

/// What one agent's route keeps out of.
class RouteLimits {
 public:
  static constexpr std::size_t mostBarriers = 6;

  RouteLimits() = default;
  /// The route takes no gap that is narrower than `leastRoom`, in metres of navmesh.
  explicit RouteLimits(float leastRoom) : leastRoom_(leastRoom) {}

  /// The route crosses a barrier only where there is no other way.
  void add(const Barrier& barrier) { barriers_.at(count_++) = barrier; }

  float leastRoom() const { return leastRoom_; }
  std::span<const Barrier> barriers() const { return {barriers_.data(), count_}; }
  bool isEmpty() const { return count_ == 0 && leastRoom_ == 0; }
  bool hasBarrierBetween(Vec3 from, Vec3 to) const;
  /// Returns a hash of the limits, which is 0 when there are none.
  std::uint64_t key() const;

 private:
  std::array<Barrier, mostBarriers> barriers_;
  std::size_t count_ = 0;
  float leastRoom_ = 0;
};

/// The gaps of a navmesh that are too narrow for a wide body.
class NarrowGaps {
 public:
  NarrowGaps(const NavGraph& graph, float leastRoom);

  /// Whether a straight walk inside one polygon passes through one of them.
  bool blocks(Index polygon, Vec3 from, Vec3 to) const;
  /// The same, for a straight walk over any number of polygons.
  bool blocksWalk(const NavGraph& graph, const NavPoint& from, Vec3 to) const;
  bool isAnyIn(Index polygon) const { return gaps_.contains(polygon); }

 private:
  std::multimap<Index, Barrier> gaps_;  ///< Each is listed under every polygon that it may touch.
};

}  // namespace throng
