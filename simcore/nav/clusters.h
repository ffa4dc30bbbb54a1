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
  std::uint64_t shape =
      0;  ///< A hash of its portals, which does not depend on how they are numbered.
};

/// A nav graph's partition into clusters, so that a search can cross a whole cluster in one step.
struct Clusters {
  explicit Clusters(const NavGraph& graph);
  /// Puts the polygons that have the same number in one cluster, or in several if they are many.
  Clusters(const NavGraph& graph, const std::vector<Index>& groups);

  std::vector<Cluster> all;
  std::vector<Index> ofPolygon;
  std::vector<Index> placeOfPortal;  ///< Each edge's index in its cluster's `portals`.
  Index borderCount = 0;
};

}  // namespace throng
