#pragma once

#include "simcore/nav/nav_graph.h"

namespace throng {

/// A copy of a nav graph with holes cut in it. Polygons keep their indices, and those that are cut
/// gain more pieces at the end. It is for finding ways only: a world's state never refers to it.
struct CarvedGraph {
  /// A node of the tree by which one polygon has been cut up. A leaf is a piece.
  struct Cut {
    Index piece = noIndex;
    Index behind = noIndex;  ///< The node behind the line. The one in front of it comes next.
    Vec2 origin{0};
    Vec2 normal{0};

    bool isLeaf() const { return behind == noIndex; }
    float depthOf(Vec2 point) const { return glm::dot(point - origin, normal); }
  };

  /// Returns the piece that holds a point of the whole graph.
  Index pieceAt(const NavPoint& point) const;
  /// Returns a point of the whole graph as one of this. A point in a hole moves to its nearest rim.
  NavPoint locate(const NavPoint& point) const;

  NavGraph graph;
  std::vector<Cut> cuts;
  std::vector<Index> firstCuts;  ///< For each whole polygon, the root of its tree, or `noIndex`.
  std::vector<Index> wholes;     ///< For each piece, the polygon that it is part of.
  std::vector<std::uint8_t> isInHole;  ///< For each piece. Every edge of such a piece is a wall.
  // For each edge.
  std::vector<Index> beyond;     ///< The piece on its other side, even across the rim of a hole.
  std::vector<Index> originals;  ///< The edge of the whole graph that has its post, or `noIndex`.
};

}  // namespace throng
