#pragma once

#include "simcore/nav/atlas.h"

namespace throng {

/// The way to one goal from everywhere that can reach it, shared by all who go there. It holds only
/// which border to make for in each district, and leaves the rest to the atlas.
class Route {
 public:
  struct Step {
    Index portal = noIndex;  ///< `noIndex` in the goal's polygon, and where there is no way.
    Index border =
        noIndex;  ///< The portal by which it leaves the district, unless the goal is in it.
    float remaining = noWay;  ///< Of a first step: metres to the goal, times their cost.
  };

  Route(AtlasPtr atlas, const NavPoint& goal);

  const NavPoint& goal() const { return goal_; }
  const NavGraph& graph() const { return atlas_->graph(); }

  Step firstStep(const NavPoint& from) const;
  Step stepAfter(const Step& step) const;

  std::size_t byteSize() const {
    return sizeof(Route) + (home_.size() + borders_.size()) * sizeof(Signpost);
  }

 private:
  const Chart& chartOf(Index district, Index border) const;
  /// The number of the border that someone has crossed on coming out through this portal.
  Index borderBeyond(Index portal) const;

  AtlasPtr atlas_;
  NavPoint goal_;
  Chart home_;  ///< Of the goal's district.
  std::vector<Signpost> borders_;
};

}  // namespace throng
