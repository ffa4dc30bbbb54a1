#pragma once

#include "simcore/nav/nav_mesh.h"

namespace throng {

/// The ground within a radius of a point that can be walked to from it, on the same floor.
class NavDisc {
 public:
  NavDisc() = default;
  NavDisc(const NavGraph& graph, const NavPoint& centre, float radius);

  const NavPoint& centre() const { return centre_; }
  float radius() const { return radius_; }

  /// Returns the ground at this offset from the centre, or an invalid point where the disc has
  /// none.
  NavPoint at(const NavMesh& navMesh, Vec2 offset) const;

 private:
  NavPoint centre_;
  float radius_ = 0;
  std::vector<Index> polygons_;  ///< Nearest first, by portals crossed.
};

}  // namespace throng
