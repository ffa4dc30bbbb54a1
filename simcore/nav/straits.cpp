#include "simcore/nav/straits.h"

#include <algorithm>
#include <set>

#include "simcore/base/bounds.h"
#include "simcore/nav/door.h"
#include "simcore/nav/near_walls.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

bool isNarrowDoor(const NavGraph& graph, Index post) {
  return graph.posts[post].room > 0 && graph.posts[post].room <= Straits::widest;
}

/// Returns the ground in the middle of a door. Its polygon is `noIndex` if none is found.
NavPoint middleOf(const NavGraph& graph, const Door& door) {
  const Vec3 middle = atHeight(door.middle(), door.height);
  const auto isNear = [&](const NavEdge& portal) { return portal.isNear(middle, Straits::widest); };
  for (const Index polygon : graph.flood(graph.ownerOf(door.post), isNear)) {
    if (graph.depthIn(polygon, door.middle()) > -0.002F) {
      return {atHeight(nudgeInside(graph, polygon, door.middle()), door.height), polygon};
    }
  }
  return {};
}

/// Returns the height of a polygon's outline where that is nearest to a point.
float roughHeightAt(const NavGraph& graph, Index polygon, Vec2 point) {
  const auto depth = [&](const NavEdge& edge) { return edge.depthOf(point); };
  return std::ranges::min(graph.outlineOf(polygon), {}, depth).nearestTo(point).y;
}

std::uint64_t straitCellOf(Vec3 point) {
  const glm::ivec3 cell(glm::floor(point / Vec3(0.5F, 1.5F, 0.5F)));
  const auto bits = [](int number) { return static_cast<std::uint64_t>(number) & 0x1fffffU; };
  return bits(cell.x) | bits(cell.y) << 21U | bits(cell.z) << 42U;
}

/// The spacing in metres of the points at which narrow ground is looked for.
constexpr float latticeStep = 0.15F;

/// Returns the cells of all the ground that a lattice point stands for. The ground reaches to the
/// next point, and the floor before a strait may be a little higher or lower.
std::set<std::uint64_t> straitCellsAbout(Vec3 point) {
  std::set<std::uint64_t> cells;
  for (const float x : {-latticeStep, latticeStep}) {
    for (const float y : {-0.75F, 0.75F}) {
      for (const float z : {-latticeStep, latticeStep}) {
        cells.insert(straitCellOf(point + Vec3(x, y, z)));
      }
    }
  }
  return cells;
}

/// A point of narrow ground, on a lattice that starts at a door.
struct LatticePoint {
  glm::ivec2 cell;
  NavPoint ground;
  float metres;  ///< From the door.
};

/// Lists the narrow ground that joins on to a point. Polygons cannot stand for it, because one
/// polygon often lies partly in an alley and partly in the open.
std::vector<LatticePoint> floodNarrowGround(const NavGraph& graph, const NavPoint& start) {
  constexpr float longest = 60;
  std::vector<LatticePoint> points = {{{0, 0}, start, 0}};
  std::set<std::pair<int, int>> seen = {{0, 0}};
  for (std::size_t at = 0; at < points.size() && points[at].metres < longest; ++at) {
    const LatticePoint from = points[at];
    for (int way = 0; way < 9; ++way) {
      const glm::ivec2 cell = from.cell + glm::ivec2(way % 3 - 1, way / 3 - 1);
      if (seen.contains({cell.x, cell.y})) {
        continue;
      }
      const WalkEnd end = walkStraight(graph, from.ground.polygon, flat(from.ground.position),
                                       flat(start.position) + Vec2(cell) * latticeStep);
      if (end.wall != nullptr) {
        continue;
      }
      seen.emplace(cell.x, cell.y);
      const NavPoint ground{atHeight(end.point, roughHeightAt(graph, end.polygon, end.point)),
                            end.polygon};
      if (isHemmedIn(graph, ground)) {
        points.push_back({cell, ground, from.metres + latticeStep});
      }
    }
  }
  return points;
}

}  // namespace

bool isHemmedIn(const NavGraph& graph, const NavPoint& point) {
  // An alley is a little wider than its doors in places, and most of all across a bend.
  constexpr float widest = 1.3F * Straits::widest;
  NearWalls walls;
  const float gap = findNearWalls(graph, point, walls);
  if (gap > widest / 2) {
    return false;
  }
  const Vec2 here = flat(point.position);
  const NavEdge& wall = graph.edges[walls[0]];
  const Vec2 away = gap > 0.01F ? (here - flat(wall.nearestTo(here))) / gap : wall.inward;
  return walkStraight(graph, point.polygon, here, here + away * (widest - gap)).wall != nullptr;
}

Straits::Straits(const NavGraph& graph) : isNear_(graph.polygons.size()) {
  for (Index post = 0; post < std::ssize(graph.posts); ++post) {
    if (isNarrowDoor(graph, post) && !ofPost_.contains(post)) {
      addStrait(graph, post);
    }
  }
}

Straits::Entrance Straits::findEntrance(const NavGraph& graph, const NavPoint& from,
                                        const Waypoint& waypoint) const {
  const Vec2 here = flat(from.position);
  if (const Door& door = waypoint.door;
      door.isSet() && glm::distance(here, door.middle()) < noticeDistance) {
    if (const auto found = ofPost_.find(door.post); found != ofPost_.end()) {
      return entranceAt(found->second, door.middle(), here);
    }
  }
  // Not every end of an alley has a door, so the walker also looks at the ground ahead.
  constexpr int probes = 5;
  const Vec2 way = limitLength(waypoint.aim - here, noticeDistance);
  for (int probe = 1; probe <= probes; ++probe) {
    const Vec2 point = here + way * (static_cast<float>(probe) / probes);
    const Index strait = straitAt(atHeight(point, from.position.y));
    if (strait == noIndex) {
      continue;
    }
    const WalkEnd end = walkStraight(graph, from.polygon, here, point);
    if (isHemmedIn(graph, {atHeight(end.point, from.position.y), end.polygon})) {
      return entranceAt(strait, end.point, here);
    }
  }
  return {};
}

Index Straits::straitAt(Vec3 point) const {
  const auto found = ofCell_.find(straitCellOf(point));
  return found != ofCell_.end() ? found->second : noIndex;
}

Straits::Entrance Straits::entranceAt(Index strait, Vec2 point, Vec2 from) const {
  const auto& door = straits_[strait].door;
  const float side = cross(door.end - door.start, from - door.start) < 0 ? -1 : 1;
  return {strait, point, isAlley(strait) ? 0 : side};
}

void Straits::addStrait(const NavGraph& graph, Index firstPost) {
  const NavPoint start = middleOf(graph, Door::at(graph, firstPost));
  if (!start.isValid()) {
    return;
  }
  const std::vector<LatticePoint> points = floodNarrowGround(graph, start);
  const Index known = straitAt(start.position);
  const auto isKnown = [&](const LatticePoint& point) {
    return straitAt(point.ground.position) == known;
  };
  // A door that was missed when its strait was added must not become a second one.
  if (known != noIndex && std::ranges::all_of(points, isKnown)) {
    ofPost_[firstPost] = known;
    return;
  }
  const auto strait = count();
  ofPost_[firstPost] = strait;
  Bounds bounds;
  for (const LatticePoint& point : points) {
    bounds.include(point.ground.position);
    const std::size_t cellsBefore = ofCell_.size();
    for (const std::uint64_t cell : straitCellsAbout(point.ground.position)) {
      ofCell_.emplace(cell, strait);
    }
    if (ofCell_.size() > cellsBefore) {
      const auto isNear = [&](const NavEdge& portal) {
        return portal.isNear(point.ground.position, noticeDistance + 0.5F);
      };
      for (const Index polygon : graph.flood(point.ground.polygon, isNear)) {
        isNear_[polygon] = true;
      }
    }
    for (const Index portal : graph.edgesOf(point.ground.polygon)) {
      for (const Index post : {portal, graph.edges[portal].twin}) {
        if (post != noIndex && isNarrowDoor(graph, post) &&
            distanceToSegment(flat(point.ground.position), graph.edges[post].start,
                              graph.posts[post].across) < 0.2F) {
          ofPost_.emplace(post, strait);
        }
      }
    }
  }
  straits_.push_back({Door::at(graph, firstPost).line(),
                      std::max(points.back().metres, glm::length(bounds.size()))});
}

}  // namespace throng
