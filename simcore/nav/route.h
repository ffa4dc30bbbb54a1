#pragma once

#include <vector>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// The way to one goal from everywhere that can reach it, shared by all who go there.
class Route {
 public:
  Route(const NavGraph& graph, const NavPoint& goal);

  const NavPoint& goal() const { return goal_; }

  /// The portal to leave by. `noIndex` in the goal's polygon, and where there is no way.
  Index firstPortal(const NavGraph& graph, const NavPoint& from) const;

  /// `noIndex` after the portal that leads into the goal's polygon.
  Index portalAfter(Index portal) const { return steps_[portal].next; }

  std::size_t byteSize() const { return steps_.size() * sizeof(Step); }

 private:
  struct Step {
    float remaining;  ///< Metres from the portal's middle to the goal, times their cost.
    Index next;
  };

  NavPoint goal_;
  std::vector<Step> steps_;  ///< One for each edge of the graph.
};

}  // namespace throng
