#pragma once

#include <set>

#include "editor/viewport/overlay.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

/// The islands that are used, if any are, are drawn stronger than the rest.
Overlay drawNavMesh(const NavMesh& navMesh, const std::set<Index>& usedIslands);

/// Something to judge distance by, in a level with no geometry.
Overlay drawGroundGrid();

}  // namespace throng
