#pragma once

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/destination.h"

namespace throng {

/// Returns an area's outline in the level's axes.
Outline outlineOf(const Destination& area);

/// The ground of an area, as a grid of spots. Where its outline takes in several islands of the
/// navmesh, it has only the one at its position, or the largest if that one is tiny.
class AreaGround {
 public:
  static constexpr float greatestAppeal = 4;

  struct Spot {
    NavPoint point;
    Index anchor = noIndex;
    float appeal = 1;  ///< How much people like to stand here, against the open middle.
    Vec2 facing{0};    ///< Away from the walls that are near, or zero.
  };

  AreaGround() = default;
  /// `gated` is the navmesh's graph with every gate closed, so that no gate parts a spot from its
  /// anchor.
  AreaGround(const NavMesh& navMesh, const NavGraph& gated, const Destination& area);

  const std::vector<Spot>& spots() const { return spots_; }
  /// Each spot is a straight walk from its anchor, so only these need routes. The first is the
  /// nearest to the area's position that no gate covers.
  const std::vector<NavPoint>& anchors() const { return anchors_; }
  float spacing() const { return spacing_; }
  float squareMetres() const { return static_cast<float>(spots_.size()) * square(spacing_); }

  bool holds(Vec3 point) const;
  bool crossesEdge(Vec2 from, Vec2 to) const { return crossesSides(outline_, from, to); }
  /// Returns the spot in a point's cell of the grid that is nearest in height, or null.
  const Spot* spotAt(Vec3 point) const;

 private:
  std::int64_t cellOf(Vec2 point) const;
  void sample(const NavMesh& navMesh, Index polygon);
  void keepOneIsland(const NavGraph& graph, const NavPoint& marker);
  void rate(const NavGraph& graph, Spot& spot) const;
  void addAnchor(const NavGraph& graph, const NavPoint& anchor);

  Outline outline_;
  Bounds bounds_;
  float spacing_ = 1;
  std::vector<Spot> spots_;  ///< In the order of their cells.
  std::vector<NavPoint> anchors_;
};

}  // namespace throng
