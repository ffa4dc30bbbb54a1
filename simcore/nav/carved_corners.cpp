#include "simcore/nav/carved_corners.h"

#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// An edge, and the polygon that has it.
struct OwnedEdge {
  Index polygon;
  Index edge;
};

Index along(const NavGraph& graph, OwnedEdge from, Index steps) {
  const NavPolygon& owner = graph.polygons[from.polygon];
  return owner.firstEdge +
         (from.edge - owner.firstEdge + owner.edgeCount + steps) % owner.edgeCount;
}

/// Goes round the start of an edge (1) or its end (-1), and returns the first wall there, or
/// `noIndex`.
Index wallAtEndOf(const NavGraph& graph, OwnedEdge start, Index way) {
  constexpr int mostSpokes = 24;
  OwnedEdge spoke = start;
  for (int turn = 0; turn < mostSpokes && (turn == 0 || spoke.edge != start.edge); ++turn) {
    const NavEdge& edge = graph.edges[spoke.edge];
    if (edge.isWall()) {
      return spoke.edge;
    }
    spoke = {edge.neighbor, along(graph, {edge.neighbor, edge.twin}, way)};
  }
  return noIndex;
}

/// Looks straight out from each wall of a corner, and between them.
CornerPost measureCorner(const NavGraph& graph, OwnedEdge portal, Vec2 before, Vec2 after) {
  const NavEdge& edge = graph.edges[portal.edge];
  const Vec2 start = nudgeInside(graph, portal.polygon, edge.start);
  const Vec2 between = unitOr(before + after, before);
  const WalkEnd outside = walkSliding(graph, portal.polygon, start, edge.start + between * 0.02F);
  CornerPost post{CornerPost::mostRoom, edge.start};
  for (const Vec2 direction : {before, between, after}) {
    const WalkEnd end = walkStraight(graph, outside.polygon, outside.point,
                                     outside.point + direction * CornerPost::mostRoom);
    if (const float room = glm::distance(edge.start, end.point);
        end.wall != nullptr && room < post.room && room > 0.03F) {
      post = {room, end.point};
    }
  }
  return post;
}

}  // namespace

void markCornersOfPiece(CarvedGraph& carved, Index piece) {
  NavGraph& graph = carved.graph;
  for (const Index index : graph.edgesOf(piece)) {
    NavEdge& edge = graph.edges[index];
    if (edge.isWall()) {
      graph.posts[index] = {};
      continue;
    }
    const Index after = wallAtEndOf(graph, {piece, index}, 1);
    const Index before = wallAtEndOf(graph, {piece, along(graph, {piece, index}, -1)}, -1);
    edge.startsAtWall |= after != noIndex;
    edge.endsAtWall |= wallAtEndOf(graph, {piece, index}, -1) != noIndex;
    const auto isRim = [&](Index wall) {
      return wall != noIndex && carved.beyond[wall] != noIndex;
    };
    if (isRim(before) && isRim(after) &&
        cross(graph.edges[before].inward, graph.edges[after].inward) < -0.17F) {
      graph.posts[index] = measureCorner(graph, {piece, index}, graph.edges[before].inward,
                                         graph.edges[after].inward);
      carved.originals[index] = noIndex;
    }
  }
}

}  // namespace throng
