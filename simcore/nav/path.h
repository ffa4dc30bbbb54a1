#pragma once

#include "simcore/nav/nav_mesh.h"
#include "simcore/nav/route.h"

namespace throng {

/// The whole way from a point to a route's goal, as straight stretches.
class Path {
 public:
  /// One straight stretch, which keeps to the ground only when `from` is valid.
  Path(const NavPoint& from, const NavPoint& to) : corners_{from, to} {}
  /// `from` must connect to the route's goal.
  Path(const NavGraph& graph, const Route& route, const NavPoint& from);

  float length() const;

  /// The ground at this share of its length.
  NavPoint at(const NavMesh& navMesh, float share) const;

 private:
  std::vector<NavPoint> corners_;
};

}  // namespace throng
