#pragma once

#include <span>

#include "simcore/nav/nav_mesh.h"
#include "simcore/nav/route.h"

namespace throng {

/// Returns the path's length in metres. `from` must connect to the route's goal.
float lengthOfWay(const Route& route, const NavPoint& from);

/// Returns the effort of a straight walk that no wall stops.
float effortOfWalk(const NavGraph& graph, const NavPoint& from, Vec3 to);
/// Returns the path's effort: the equivalent metres of level ground, counting climbs and costs.
float effortOfWay(const Route& route, const NavPoint& from);

/// The whole path from a point to a route's goal, as straight segments.
class Path {
 public:
  /// Makes one straight segment, which follows the ground only when `from` is valid.
  Path(const NavPoint& from, const NavPoint& to) : corners_{from, to} {}
  Path() = default;

  /// Replaces the path with the one from `from`, which must connect to the route's goal.
  void trace(const Route& route, const NavPoint& from);
  /// Does the same for a target near the goal, and leaves the route once that is in sight.
  void traceTo(const NavPoint& target, const Route& route, const NavPoint& from);
  void goStraight(const NavPoint& from, const NavPoint& to) { corners_ = {from, to}; }

  std::span<const NavPoint> corners() const { return corners_; }
  float length() const;

  /// Returns the ground at this fraction of the path's length.
  NavPoint at(const NavMesh& navMesh, float share) const;

 private:
  std::vector<NavPoint> corners_;
};

}  // namespace throng
