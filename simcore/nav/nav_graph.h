#pragma once

#include <functional>
#include <limits>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <vector>

#include "simcore/base/geometry.h"
#include "simcore/types/fields/field.h"

namespace throng {

/// A point on the navmesh. The polygon tells apart floors that lie above one another.
struct NavPoint {
  Vec3 position{0};
  Index polygon = noIndex;

  bool isValid() const { return polygon != noIndex; }
};

/// Whether two points are on one floor. Sloping ground is; the two ends of a staircase are not.
inline bool isOnSameFloor(Vec3 a, Vec3 b) {
  return std::abs(a.y - b.y) <= 1 + 0.25F * glm::distance(flat(a), flat(b));
}

/// A segment of a polygon's outline: a wall, or a portal to one neighbour. The polygon lies on its
/// positive side, so an agent that walks out through it has `end` on its own positive side.
struct NavEdge {
  Vec2 start{0};
  Vec2 end{0};
  float startHeight = 0;
  float endHeight = 0;
  Index neighbor = noIndex;
  Index twin = noIndex;  ///< The neighbour's edge for the same portal.
  Vec2 inward{0};        ///< The unit normal.
  float length = 0;
  bool startsAtWall = false;
  bool endsAtWall = false;
  bool isClosed = false;  ///< Whether it is a portal into a closed gate.

  bool isWall() const { return neighbor == noIndex || isClosed; }
  Vec3 middle() const { return atHeight((start + end) * 0.5F, (startHeight + endHeight) / 2); }

  /// Returns the edge's nearest point, measured in the ground plane.
  Vec3 nearestTo(Vec2 point) const {
    return glm::mix(atHeight(start, startHeight), atHeight(end, endHeight),
                    shareAlong(point, start, end));
  }

  /// Whether a point is within `reach` of the edge, and not on a floor above or below.
  bool isNear(Vec3 point, float reach) const {
    const Vec3 offset = nearestTo(flat(point)) - point;
    return lengthSquared(flat(offset)) < square(reach) && std::abs(offset.y) < 1.2F;
  }

  /// Returns the metres from the edge's line to a point, positive on the polygon's side.
  float depthOf(Vec2 point) const { return glm::dot(point - start, inward); }
};

/// The start of a portal, where walls make a corner that people go round.
struct CornerPost {
  /// The greatest `room` that affects steering, in metres.
  static constexpr float mostRoom = 8;

  float room = 0;  ///< The distance to the facing wall. 0 where there is no such corner.
  Vec2 across{0};  ///< The nearest point of that wall.
};

struct NavPolygon {
  Vec3 centre{0};
  Index firstEdge = 0;
  Index edgeCount = 0;
  Index firstNearWall = 0;
  Index nearWallCount = 0;
  Index island = noIndex;  ///< Equal for polygons that can be walked between.
  float cost = 1;          ///< Multiplies the length of routes across it.
  bool isZoned = false;    ///< Whether it lies in a gate or a cost volume.
  bool isClosed = false;
  bool isLevel = false;  ///< Whether every point of it is at the centre's height.
};

/// The navmesh's convex polygons in flat arrays, which any number of threads can walk at once.
struct NavGraph {
  /// A polygon lists the walls within this many metres of it, seen from above, and the portals that
  /// a gate could turn into walls.
  static constexpr float nearWallReach = 2;

  std::vector<NavPolygon> polygons;
  std::vector<NavEdge> edges;
  std::vector<CornerPost> posts;  ///< One for each edge.
  std::vector<Index> nearWalls;
  /// The polygons of each gate and cost volume.
  std::map<std::uint64_t, std::vector<Index>> zones;
  /// Pairs each closed polygon with each island that an agent inside it can walk out to.
  std::set<std::pair<Index, Index>> waysOutOfGates;
  /// The direction of the one-way lane on each polygon, or zero. Empty when there are none.
  std::vector<Vec2> flows;
  bool hasClosedZones = false;
  bool hasCosts = false;

  auto edgesOf(Index polygon) const {
    const NavPolygon& owner = polygons[polygon];
    return std::views::iota(owner.firstEdge, owner.firstEdge + owner.edgeCount);
  }

  std::span<const NavEdge> outlineOf(Index polygon) const {
    return std::span(edges).subspan(polygons[polygon].firstEdge, polygons[polygon].edgeCount);
  }

  std::span<const Index> wallsNear(Index polygon) const {
    const NavPolygon& owner = polygons[polygon];
    return std::span(nearWalls).subspan(owner.firstNearWall, owner.nearWallCount);
  }

  /// Returns the cost of a straight step inside a polygon, whose length is given.
  float costOfStep(Index polygon, Vec2 step, float length) const {
    constexpr float wrongWayCost = 12;
    const float against = flows.empty() ? 0 : -glm::dot(step, flows[polygon]) - 0.3F * length;
    return length * polygons[polygon].cost + wrongWayCost * std::max(against, 0.0F);
  }
  Index ownerOf(Index portal) const { return edges[edges[portal].twin].neighbor; }

  bool contains(Index polygon, Vec2 point) const {
    float least = 0;
    for (const NavEdge& edge : outlineOf(polygon)) {
      least = std::min(least, cross(edge.end - edge.start, point - edge.start));
    }
    return least >= 0;
  }
  /// Returns the metres from a point to the polygon's outline. Not positive for a point outside it.
  float depthIn(Index polygon, Vec2 point) const {
    float least = std::numeric_limits<float>::max();
    for (const NavEdge& edge : outlineOf(polygon)) {
      least = std::min(least, edge.depthOf(point));
    }
    return least;
  }

  /// Whether someone at `from` can walk to `to`.
  bool connects(const NavPoint& from, const NavPoint& to) const;
  /// Returns the point of the polygon that is nearest in the ground plane.
  Vec2 clampInto(Index polygon, Vec2 point) const;

  /// Returns `start`, then the polygons reached from it through portals that `mayCross` accepts.
  std::vector<Index> flood(Index start, const std::function<bool(const NavEdge&)>& mayCross) const;

  /// Works out twins, islands, near walls and corners from the polygons' outlines and zones.
  void finish();
  void numberIslands();
};

}  // namespace throng
