#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// A narrow gap between a post and the wall that faces it.
struct Door {
  /// The greatest width of a door, in metres of navmesh.
  static constexpr float widest = 2.7F;

  Index post = noIndex;
  Vec2 start{0};
  Vec2 end{0};
  float height = 0;

  /// Returns the door at a post, or an unset one if the gap there is too wide.
  static Door at(const NavGraph& graph, Index post) {
    const float room = graph.posts[post].room;
    const NavEdge& portal = graph.edges[post];
    return room > 0 && room <= widest
               ? Door{post, portal.start, graph.posts[post].across, portal.startHeight}
               : Door();
  }

  bool isSet() const { return post != noIndex; }
  Vec2 middle() const { return (start + end) * 0.5F; }

  /// Returns where a straight walk crosses the door, as a fraction of the walk.
  std::optional<float> crossingOf(Vec3 from, Vec3 to) const {
    if (!isSet()) {
      return std::nullopt;
    }
    const Vec2 overlap = (end - start) * 0.02F;
    const auto share = shareAtCrossing(flat(from), flat(to), start - overlap, end + overlap);
    // The ground between the walk's ends need not be flat.
    const bool isOnItsFloor =
        height > std::min(from.y, to.y) - 1.2F && height < std::max(from.y, to.y) + 1.2F;
    return isOnItsFloor ? share : std::nullopt;
  }
};

}  // namespace throng
