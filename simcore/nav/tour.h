#pragma once

#include "simcore/nav/path.h"

namespace throng {

/// A walk from a start through some points, and then round those for ever. It follows the navmesh
/// where that joins two points, and goes straight where it does not.
class Tour {
 public:
  Tour(const NavMesh& navMesh, Vec3 start, std::span<const Vec3> points);

  /// Where it has come to after this many metres.
  Vec3 at(const NavMesh& navMesh, double distance) const;

 private:
  std::vector<Path> legs_;    ///< The first leads to the loop, and the others make it up.
  std::vector<double> ends_;  ///< Metres to the end of each.
};

}  // namespace throng
