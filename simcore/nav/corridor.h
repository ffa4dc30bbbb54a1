#pragma once

#include <array>

#include "simcore/nav/route.h"

namespace throng {

/// A bend in the shortest line through a corridor, or the line's end.
struct Corner {
  NavPoint point;
  std::size_t portalsPassed = 0;  ///< How many of the corridor's lie before it, or hold it.
  bool isInOpenGround = false;    ///< Only the corridor's outline bends the line here, and no wall.
  bool isEnd = false;
};

/// The next portals on a way.
class Corridor {
 public:
  Corridor(const Route& route, const NavPoint& from);
  /// The first portals of a straight walk that arrives.
  Corridor(const NavGraph& graph, const NavPoint& from, const NavPoint& to);

  std::span<const NavEdge* const> portals() const { return {portals_.data(), size_}; }

  /// Pulls a string through the corridor, and gives its first bend after `previous`.
  Corner cornerAfter(const Corner& previous) const;

 private:
  std::array<const NavEdge*, 20> portals_{};
  std::size_t size_ = 0;
  NavPoint end_;  ///< The goal, or the last portal when the goal lies beyond it.
};

}  // namespace throng
