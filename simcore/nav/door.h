#pragma once

#include "simcore/nav/barriers.h"
#include "simcore/nav/nav_graph.h"

namespace throng {

/// A narrow gap between a post and the wall that faces it.
struct Door {
  /// The greatest width of a door, in metres of navmesh.
  static constexpr float widest = 2.7F;

  Index post = noIndex;  ///< `noIndex` for the corner of an obstacle, which the navmesh lacks.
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

  bool isSet() const { return start != end; }
  Vec2 middle() const { return (start + end) * 0.5F; }
  /// Returns the part that is open to a body which needs so many more metres than most.
  Door narrowedBy(float metres) const {
    const Vec2 inset = (end - start) * std::min(metres / 2 / glm::distance(start, end), 0.45F);
    return {post, start + inset, end - inset, height};
  }
  Barrier line() const { return {start, end, height}; }
};

}  // namespace throng
