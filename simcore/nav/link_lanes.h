#pragma once

#include <span>

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/link.h"

namespace throng {

/// One lane of a link, in one direction.
struct LinkLane {
  Index link = noIndex;
  bool isBack = false;
  bool isShared = false;  ///< The same lane also goes the other way.
  Vec3 from{0};
  Vec3 to{0};
  Vec2 ahead{0, 1};  ///< The direction that its riders face.
  NavPoint entry;    ///< The navmesh point nearest to `from`. `exit` is the nearest to `to`.
  NavPoint exit;
};

int lanesOf(const Link& link);

/// Returns the lanes in the order of the links, leaving out any with an end off the navmesh.
std::vector<LinkLane> linkLanesOf(const NavMesh& navMesh, std::span<const Link> links);

}  // namespace throng
