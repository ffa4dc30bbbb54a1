#pragma once

#include "model/document/level.h"
#include "simcore/links/transit.h"

namespace throng {

struct Way {
  std::vector<Vec3> corners;  ///< At least two.
  bool isBlocked = false;     ///< Then it is a straight line.
};

/// The level's `Link` objects, in order of id.
std::vector<Link> passagesOf(const Level& level);
inline std::vector<Transit> transitsOf(const NavMesh& navMesh, const Level& level) {
  return transitsOf(navMesh, passagesOf(level));
}

/// The shortest walk between two places with every gate open, rising and falling with the ground.
/// It takes transits only where there is no walk.
Way findWay(const NavMesh& navMesh, std::span<const Transit> transits, Vec3 from, Vec3 to);

}  // namespace throng
