#include "simcore/nav/nav_graph.h"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "simcore/nav/corners.h"

namespace throng {
namespace {

Index findTwin(const NavGraph& graph, Index polygon, const NavEdge& portal) {
  Index twin = noIndex;
  float nearest = std::numeric_limits<float>::max();
  for (const Index candidate : graph.edgesOf(portal.neighbor)) {
    const NavEdge& edge = graph.edges[candidate];
    const float distance = glm::distance(edge.middle(), portal.middle());
    if (edge.neighbor == polygon && distance < nearest) {
      twin = candidate;
      nearest = distance;
    }
  }
  return twin;
}

/// Finds each portal's twin. A portal with no twin becomes a wall, so every portal is two-way.
void pairPortals(NavGraph& graph) {
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    for (const Index index : graph.edgesOf(polygon)) {
      NavEdge& edge = graph.edges[index];
      edge.twin = edge.isWall() ? noIndex : findTwin(graph, polygon, edge);
      if (edge.twin == noIndex) {
        edge.neighbor = noIndex;
      }
    }
  }
}

/// Edges of one floor never cross, so the nearest approach is at an end of one of them.
bool comesNear(const NavEdge& edge, std::span<const NavEdge> outline) {
  return std::ranges::any_of(outline, [&](const NavEdge& side) {
    return std::min({distanceToSegment(side.start, edge.start, edge.end),
                     distanceToSegment(edge.start, side.start, side.end),
                     distanceToSegment(edge.end, side.start, side.end)}) < NavGraph::nearWallReach;
  });
}

void listNearWalls(NavGraph& graph, Index polygon) {
  const auto isNear = [&](const NavEdge& edge) {
    return comesNear(edge, graph.outlineOf(polygon));
  };
  NavPolygon& owner = graph.polygons[polygon];
  owner.firstNearWall = static_cast<Index>(graph.nearWalls.size());
  for (const Index nearby : graph.flood(polygon, isNear)) {
    for (const Index edge : graph.edgesOf(nearby)) {
      const NavEdge& side = graph.edges[edge];
      if ((side.isWall() || graph.polygons[side.neighbor].isZoned) && isNear(side)) {
        graph.nearWalls.push_back(edge);
        ++owner.nearWallCount;
      }
    }
  }
}

}  // namespace

bool NavGraph::connects(const NavPoint& from, const NavPoint& to) const {
  if (!from.isValid() || !to.isValid() || polygons[to.polygon].isClosed) {
    return false;
  }
  const Index island = polygons[to.polygon].island;
  if (!polygons[from.polygon].isClosed) {
    return polygons[from.polygon].island == island;
  }
  return waysOutOfGates.contains({from.polygon, island});
}

Vec2 NavGraph::clampInto(Index polygon, Vec2 point) const {
  if (contains(polygon, point)) {
    return point;
  }
  Vec2 nearest = flat(polygons[polygon].centre);
  for (const NavEdge& edge : outlineOf(polygon)) {
    const Vec2 candidate = flat(edge.nearestTo(point));
    nearest =
        lengthSquared(candidate - point) < lengthSquared(nearest - point) ? candidate : nearest;
  }
  return nearest;
}

std::vector<Index> NavGraph::flood(Index start,
                                   const std::function<bool(const NavEdge&)>& mayCross) const {
  std::vector<Index> reached = {start};
  std::unordered_set<Index> seen = {start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const NavEdge& edge : outlineOf(reached[next])) {
      if (!edge.isWall() && !seen.contains(edge.neighbor) && mayCross(edge)) {
        seen.insert(edge.neighbor);
        reached.push_back(edge.neighbor);
      }
    }
  }
  return reached;
}

void NavGraph::finish() {
  for (NavEdge& edge : edges) {
    edge.inward = unitOr(perpendicular(edge.end - edge.start), {0, 1});
    edge.length = glm::distance(edge.start, edge.end);
  }
  posts.resize(edges.size());
  pairPortals(*this);
  numberIslands();
  for (const auto& [key, members] : zones) {
    for (const Index polygon : members) {
      polygons[polygon].isZoned = true;
    }
  }
  for (Index polygon = 0; polygon < std::ssize(polygons); ++polygon) {
    listNearWalls(*this, polygon);
    markCorners(*this, polygon);
  }
}

void NavGraph::numberIslands() {
  for (NavPolygon& polygon : polygons) {
    polygon.island = noIndex;
  }
  std::vector<Index> open;
  const auto claim = [&](Index polygon, Index island) {
    if (polygons[polygon].island == noIndex && !polygons[polygon].isClosed) {
      polygons[polygon].island = island;
      open.push_back(polygon);
    }
  };
  for (Index first = 0; first < std::ssize(polygons); ++first) {
    for (claim(first, first); !open.empty();) {
      const Index polygon = open.back();
      open.pop_back();
      for (const NavEdge& edge : outlineOf(polygon)) {
        claim(edge.isWall() ? polygon : edge.neighbor, first);
      }
    }
  }
}

}  // namespace throng
