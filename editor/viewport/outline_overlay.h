#pragma once

#include "editor/viewport/overlay.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/destination.h"
#include "simcore/types/objects/volume.h"

namespace throng::inline editor {

/// Draws an area's outline, which follows the ground where there is a navmesh.
void drawArea(Overlay& overlay, const Destination& area, const NavMesh* navMesh, Pen pen);

void drawVolumeEdges(Overlay& overlay, const Volume& volume, Pen pen);
void drawVolumeSides(Overlay& overlay, const Volume& volume, Rgba color);

}  // namespace throng::inline editor
