#pragma once

#include "simcore/base/obstacle.h"
#include "simcore/nav/carved_graph.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

/// Cuts obstacles out of a nav graph, one at a time. A polygon is split along each side of an
/// obstacle, and its neighbours' edges are split to match, so every piece is convex and every
/// portal has its twin. The result depends only on the obstacles and their order.
class Carver {
 public:
  /// `whole` is the navmesh's graph, with any gates and costs.
  Carver(const NavMesh& navMesh, const NavGraph& whole);

  /// Takes out the ground within `margin` metres of an obstacle.
  void cut(const Obstacle& obstacle, float margin);
  /// Returns the graph, and the pieces whose corners `markCornersOfPiece` has yet to mark. Its
  /// islands have yet to be numbered.
  std::pair<CarvedGraph, std::vector<Index>> finish() &&;

 private:
  using Ring = std::vector<Index>;

  void collectPieces(Index node, std::span<const Vec2> hole, std::vector<Index>& nodes) const;
  bool overlaps(Index piece, std::span<const Vec2> hole);
  void cutPiece(Index node, std::span<const Vec2> hole);
  /// Splits a leaf along a line, and returns the leaf in front of it, or `noIndex` if there is
  /// none.
  Index split(Index node, Vec2 origin, Vec2 normal);
  void splitEdge(Index piece, Index index, float share);
  Index addTail(Index piece, Index index, Vec3 point);
  Ring& ringOf(Index piece);
  void addEdge(NavEdge edge);
  void listEdges();
  void wallOffHoles();

  const NavMesh& navMesh_;
  const NavGraph& whole_;
  CarvedGraph carved_;
  std::map<Index, Ring> rings_;  ///< The edges of each piece that has been touched, in order.
};

}  // namespace throng
