#pragma once

#include <set>

#include "editor/viewport/overlay.h"
#include "simcore/nav/nav_mesh.h"

namespace throng::inline editor {

/// Draws the navmesh. If any islands are in use, they are drawn more strongly than the rest.
Overlay drawNavMesh(const NavMesh& navMesh, const std::set<Index>& usedIslands);

/// Draws a grid to judge distance by, for a level with no geometry.
Overlay drawGroundGrid();

}  // namespace throng::inline editor
