#pragma once

#include <array>

#include "simcore/nav/route.h"

namespace throng {

/// A bend in the shortest line through a corridor, or the line's end.
struct PathCorner {
  NavPoint point;
  std::size_t portalsPassed = 0;  ///< How many of the corridor's portals lie before it or hold it.
  bool isInOpenGround = false;    ///< The corridor's outline bends the line here, but no wall does.
  bool isEnd = false;
};

/// The next few portals on a path.
class Corridor {
 public:
  Corridor(const Route& route, const NavPoint& from);
  /// Takes the first portals of a straight walk, which must reach `to`.
  Corridor(const NavGraph& graph, const NavPoint& from, const NavPoint& to);

  std::span<const NavEdge* const> portals() const { return {portals_.data(), size_}; }

  /// Returns the first bend after `previous`, found by string pulling.
  PathCorner cornerAfter(const PathCorner& previous) const;

 private:
  std::array<const NavEdge*, 20> portals_{};
  std::size_t size_ = 0;
  NavPoint end_;  ///< The goal, or the last portal when the goal lies beyond it.
};

}  // namespace throng
