#pragma once

#include "simcore/base/bounds.h"
#include "simcore/nav/nav_mesh.h"

namespace throng::inline model {

struct Island {
  Index number = noIndex;
  float squareMetres = 0;
};

/// Returns the island that a level's people would live on, of those within some limits: the largest
/// that holds one of the `markers`, or else the largest that is not the roofs over another.
Island findMainGround(const NavMesh& navMesh, const NavGraph& graph, const Bounds& limits,
                      std::span<const Vec3> markers);

}  // namespace throng::inline model
