#pragma once

#include <set>

#include "editor/viewport/camera.h"
#include "editor/viewport/overlay.h"
#include "simcore/nav/nav_mesh.h"

class QPainter;

namespace throng::inline editor {

/// Draws the navmesh, with a colour for each island. Those in use are drawn more strongly.
Overlay drawNavMesh(const NavMesh& navMesh, const std::set<Index>& usedIslands);

/// Draws a grid to judge distance by, for a level with no geometry.
Overlay drawGroundGrid();

/// Paints a grid with its heights over an orthographic view from the front or the side.
void paintElevationGrid(QPainter& painter, const Camera& camera);

}  // namespace throng::inline editor
