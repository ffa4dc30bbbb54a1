#pragma once

#include <span>

#include "simcore/nav/nav_mesh.h"
#include "simcore/nav/route.h"

namespace throng {

/// Metres, from a point that connects to the route's goal.
float lengthOfWay(const Route& route, const NavPoint& from);

/// The metres on the level that would be as much trouble, with climbs and costly ground.
float effortOfWay(const Route& route, const NavPoint& from);

/// The whole way from a point to a route's goal, as straight stretches.
class Path {
 public:
  /// One straight stretch, which keeps to the ground only when `from` is valid.
  Path(const NavPoint& from, const NavPoint& to) : corners_{from, to} {}
  Path() = default;

  /// Becomes the way from a point that connects to the route's goal.
  void trace(const Route& route, const NavPoint& from);

  std::span<const NavPoint> corners() const { return corners_; }
  float length() const;

  /// The ground at this share of its length.
  NavPoint at(const NavMesh& navMesh, float share) const;

 private:
  std::vector<NavPoint> corners_;
};

}  // namespace throng
