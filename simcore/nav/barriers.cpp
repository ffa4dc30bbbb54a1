#include "simcore/nav/barriers.h"

#include <algorithm>

#include "simcore/base/hash.h"
#include "simcore/nav/door.h"
#include "simcore/nav/walk.h"

namespace throng {

Barrier barrierAt(const NavGraph& graph, Index portal) {
  if (const Door door = Door::at(graph, portal); door.isSet()) {
    return door.line();
  }
  // Routes run from the middle of one portal to the next, so the line lies just short of it.
  const NavEdge& edge = graph.edges[portal];
  const Vec2 inset = edge.inward * 0.02F;
  return {edge.start + inset, edge.end + inset, edge.middle().y};
}

bool RouteLimits::hasBarrierBetween(Vec3 from, Vec3 to) const {
  return std::ranges::any_of(
      barriers(), [&](const Barrier& barrier) { return barrier.crossingOf(from, to).has_value(); });
}

std::uint64_t RouteLimits::key() const {
  if (isEmpty()) {
    return 0;
  }
  // The hashes are summed, so that the order of the barriers does not matter.
  std::uint64_t key = Hasher().add(leastRoom_).value();
  for (const Barrier& barrier : barriers()) {
    key += Hasher().add(barrier).value();
  }
  return key;
}

NarrowGaps::NarrowGaps(const NavGraph& graph, float leastRoom) {
  for (Index portal = 0; portal < std::ssize(graph.posts); ++portal) {
    const CornerPost& post = graph.posts[portal];
    if (post.room == 0 || post.room >= leastRoom) {
      continue;
    }
    const Barrier gap{graph.edges[portal].start, post.across, graph.edges[portal].startHeight};
    const auto isAtGap = [&](const NavEdge& edge) {
      return edge.isNear(atHeight(gap.middle(), gap.height), 0.55F * post.room);
    };
    for (const Index polygon : graph.flood(graph.ownerOf(portal), isAtGap)) {
      gaps_.emplace(polygon, gap);
    }
  }
}

bool NarrowGaps::blocks(Index polygon, Vec3 from, Vec3 to) const {
  const auto [first, last] = gaps_.equal_range(polygon);
  return std::any_of(first, last, [&](const auto& entry) {
    return entry.second.crossingOf(from, to).has_value();
  });
}

bool NarrowGaps::blocksWalk(const NavGraph& graph, const NavPoint& from, Vec3 to) const {
  std::array<const NavEdge*, 128> portals;
  const std::size_t count = listPortalsOfWalk(graph, from, flat(to), portals);
  return count == portals.size() || blocks(from.polygon, from.position, to) ||
         std::ranges::any_of(std::span(portals).first(count), [&](const NavEdge* portal) {
           return blocks(portal->neighbor, from.position, to);
         });
}

}  // namespace throng
