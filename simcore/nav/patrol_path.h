#pragma once

#include "simcore/nav/path.h"

namespace throng {

/// A path from a start through some points, which then loops round them for ever. It follows the
/// navmesh between points that are connected, and goes straight between those that are not.
class PatrolPath {
 public:
  PatrolPath(const NavMesh& navMesh, Vec3 start, std::span<const Vec3> points);

  /// Returns the position after this many metres.
  Vec3 at(const NavMesh& navMesh, double distance) const;
  /// Whether the navmesh joins the ends of the leg that it is on then.
  bool isOnNavMesh(double distance) const;

 private:
  /// Returns the leg that it is on after this many metres, and the fraction of that leg walked.
  std::pair<const Path*, float> locate(double distance) const;

  std::vector<Path> legs_;    ///< The first leg leads to the loop, and the others form the loop.
  std::vector<double> ends_;  ///< Metres from the start to the end of each leg.
};

}  // namespace throng
