#pragma once

#include "editor/viewport/overlay.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/drawn_route.h"
#include "simcore/types/objects/lane.h"
#include "simcore/types/objects/person.h"

namespace throng::inline editor {

/// Returns a route's points, with the first again at the end of a loop.
std::vector<Vec3> lineOf(const DrawnRoute& route);

// These follow the ground where there is a navmesh.
void drawLane(Overlay& overlay, const Lane& lane, const NavMesh* navMesh, Pen pen);
void drawRoute(Overlay& overlay, const DrawnRoute& route, const NavMesh* navMesh, Pen pen);
void drawPerson(Overlay& overlay, const Person& person, Pen pen);

}  // namespace throng::inline editor
