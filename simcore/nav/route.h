#pragma once

#include "simcore/nav/cluster_graph.h"

namespace throng {

/// The route to one goal from everywhere that can reach it, shared by all agents that go there. It
/// holds only which border to head for in each cluster, and leaves the rest to the cluster graph.
class Route {
 public:
  struct Step {
    Index portal = noIndex;  ///< `noIndex` in the goal's polygon, and where there is no path.
    /// The portal by which the route leaves the cluster, or `noIndex` if it ends there.
    Index border = noIndex;
    float remaining = noWay;  ///< Metres to the goal, weighted by cost. Only `firstStep` sets it.
  };

  Route(ClusterGraphPtr clusterGraph, const NavPoint& goal);

  const NavPoint& goal() const { return goal_; }
  const RouteLimits& limits() const { return clusterGraph_->limits(); }
  const NavGraph& graph() const { return clusterGraph_->graph(); }

  Step firstStep(const NavPoint& from) const;
  Step stepAfter(const Step& step) const;

  std::size_t byteSize() const {
    return sizeof(Route) + (home_.size() + borders_.size()) * sizeof(NextHop);
  }

 private:
  const FlowField& fieldOf(Index cluster, Index border) const;
  /// Returns the index in `borders_` of this portal's twin, in the cluster that it leads into.
  Index borderBeyond(Index portal) const;

  ClusterGraphPtr clusterGraph_;
  NavPoint goal_;
  FlowField home_;  ///< The flow field to the goal within the goal's cluster.
  std::vector<NextHop> borders_;
};

}  // namespace throng
