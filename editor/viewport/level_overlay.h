#pragma once

#include "editor/session/session.h"
#include "editor/viewport/overlay.h"

namespace throng {

/// Markers' rings, the links between them, and boxes round selected geometry.
Overlay drawMarkers(const Session& session);

/// The islands that a marker stands on are drawn stronger than the rest.
Overlay drawNavMesh(const NavMesh& navMesh, const Level& level);

/// Something to judge distance by, in a level with no geometry.
Overlay drawGroundGrid();

}  // namespace throng
