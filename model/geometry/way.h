#pragma once

#include "simcore/nav/nav_mesh.h"

namespace throng {

struct Way {
  std::vector<Vec3> corners;  ///< At least two.
  bool isBlocked = false;     ///< Then it is a straight line.
};

/// The shortest walk between two places with every gate open, rising and falling with the ground.
Way findWay(const NavMesh& navMesh, Vec3 from, Vec3 to);

}  // namespace throng
