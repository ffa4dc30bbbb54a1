#pragma once

#include <span>

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/link.h"

namespace throng {

/// One lane of a link, in one direction.
struct Transit {
  Index link = noIndex;
  bool isBack = false;
  bool isShared = false;  ///< The same lane also goes the other way.
  Vec3 from{0};
  Vec3 to{0};
  Vec2 ahead{0, 1};  ///< The way that its riders face.
  NavPoint entry;    ///< The navmesh nearest to each end.
  NavPoint exit;
};

int lanesOf(const Link& link);

/// In the order of the links. Those with an end that is off the navmesh are left out.
std::vector<Transit> transitsOf(const NavMesh& navMesh, std::span<const Link> links);

}  // namespace throng
