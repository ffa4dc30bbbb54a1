#pragma once

#include <cstdint>
#include <vector>

#include "simcore/nav/nav_graph.h"

namespace throng {

/// A few dozen polygons that lie together on one island.
struct Cluster {
  std::vector<Index> portals;  ///< Its polygons' portals. The borders, which lead out, come first.
  Index borderCount = 0;       ///< How many portals lead out of the cluster.
  Index firstBorder = 0;       ///< Its first border's index among all clusters' borders.
};

/// A nav graph's partition into clusters, so that a search can cross a whole cluster in one step.
struct Clusters {
  explicit Clusters(const NavGraph& graph);

  std::vector<Cluster> all;
  std::vector<Index> ofPolygon;
  std::vector<Index> placeOfPortal;  ///< Each edge's index in its cluster's `portals`.
  Index borderCount = 0;
};

}  // namespace throng
