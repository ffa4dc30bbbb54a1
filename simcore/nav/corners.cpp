#include "simcore/nav/corners.h"

#include <algorithm>
#include <vector>

namespace throng {
namespace {

constexpr float touching = 0.01F;

bool touchesWall(const NavGraph& graph, Index polygon, Vec3 point) {
  return std::ranges::any_of(graph.wallsNear(polygon), [&](Index wall) {
    return graph.edges[wall].isWall() && graph.edges[wall].isNear(point, touching);
  });
}

/// Whether the walls that meet at a point turn away from the ground, by 10 degrees or more.
bool jutsOut(const NavGraph& graph, Index polygon, Vec3 point) {
  Vec2 before(0);
  Vec2 after(0);
  for (const Index index : graph.wallsNear(polygon)) {
    const NavEdge& wall = graph.edges[index];
    if (wall.isWall() && wall.isNear(point, touching)) {
      before = glm::distance(wall.end, flat(point)) < touching ? wall.inward : before;
      after = glm::distance(wall.start, flat(point)) < touching ? wall.inward : after;
    }
  }
  return cross(before, after) < (glm::dot(before, after) < 0 ? 0 : -0.17F);
}

std::vector<const NavEdge*> wallsRound(const NavGraph& graph, Index polygon, Vec3 point) {
  const auto isNear = [&](const NavEdge& edge) { return edge.isNear(point, CornerPost::mostRoom); };
  std::vector<const NavEdge*> walls;
  for (const Index nearby : graph.flood(polygon, isNear)) {
    for (const NavEdge& edge : graph.outlineOf(nearby)) {
      if (edge.isWall() && isNear(edge)) {
        walls.push_back(&edge);
      }
    }
  }
  return walls;
}

/// Measures the narrowest gap from a point to a wall, among gaps with open ground on both sides.
CornerPost measurePost(const NavGraph& graph, Index polygon, Vec3 position) {
  const std::vector<const NavEdge*> walls = wallsRound(graph, polygon, position);
  const Vec2 point = flat(position);
  CornerPost post{CornerPost::mostRoom, point};
  for (const NavEdge* wall : walls) {
    const Vec2 across = flat(wall->nearestTo(point));
    const float room = glm::distance(point, across);
    const auto isInGap = [&](const NavEdge* other) {
      return distanceToSegment((point + across) * 0.5F, other->start, other->end) < 0.42F * room;
    };
    if (room < post.room && wall->depthOf(point) > touching &&
        std::ranges::none_of(walls, isInGap)) {
      post = {room, across};
    }
  }
  return post;
}

}  // namespace

void markCorners(NavGraph& graph, Index polygon) {
  for (const Index index : graph.edgesOf(polygon)) {
    NavEdge& edge = graph.edges[index];
    const Vec3 start = atHeight(edge.start, edge.startHeight);
    edge.startsAtWall = touchesWall(graph, polygon, start);
    edge.endsAtWall = touchesWall(graph, polygon, atHeight(edge.end, edge.endHeight));
    const bool isPost = !edge.isWall() && jutsOut(graph, polygon, start);
    graph.posts[index] = isPost ? measurePost(graph, polygon, start) : CornerPost();
  }
}

}  // namespace throng
