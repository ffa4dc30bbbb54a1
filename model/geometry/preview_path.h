#pragma once

#include "model/document/level.h"
#include "simcore/nav/link_lanes.h"

namespace throng::inline model {

struct PreviewPath {
  std::vector<Vec3> corners;  ///< At least two.
  bool isBlocked = false;     ///< If blocked, the corners form a straight line.
};

/// Returns the level's `Link` objects, in order of id.
std::vector<Link> linksOf(const Level& level);
inline std::vector<LinkLane> linkLanesOf(const NavMesh& navMesh, const Level& level) {
  return linkLanesOf(navMesh, linksOf(level));
}

/// Returns the shortest path between two places with every gate open, following the ground's
/// height. It uses link lanes only if there is no path on foot.
PreviewPath findPreviewPath(const NavMesh& navMesh, std::span<const LinkLane> linkLanes, Vec3 from,
                            Vec3 to);

}  // namespace throng::inline model
