#include "simcore/nav/area_ground.h"

#include <map>

#include "simcore/nav/walk.h"

namespace throng {

Outline outlineOf(const Destination& area) {
  Outline outline;
  for (const Vec2 corner : area.points) {
    outline.push_back(flat(area.placeOf({.position = atHeight(corner, 0)})));
  }
  if (outline.size() < 3) {
    outline.clear();
    for (int degrees = 0; degrees < 360; degrees += 15) {
      outline.push_back(flat(area.position) +
                        directionOfYaw(static_cast<float>(degrees)) * std::max(area.radius, 0.5F));
    }
  }
  return outline;
}

AreaGround::AreaGround(const NavMesh& navMesh, const NavGraph& gated, const Destination& area)
    : outline_(outlineOf(area)) {
  constexpr float mostSpots = 2500;
  constexpr float mostCellsASide = 500;
  const NavGraph& graph = navMesh.graph();
  for (const Vec2 corner : outline_) {
    bounds_.include(atHeight(corner, area.position.y - area.height / 2));
    bounds_.include(atHeight(corner, area.position.y + area.height / 2));
  }
  spacing_ = std::max({0.5F, std::sqrt(areaOf(outline_) / mostSpots),
                       glm::length(flat(bounds_.high - bounds_.low)) / mostCellsASide});
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    sample(navMesh, polygon);
  }
  if (spots_.empty()) {
    return;
  }
  keepOneIsland(graph, navMesh.snapMarker(area.position));
  std::ranges::stable_sort(spots_, {},
                           [&](const Spot& spot) { return cellOf(flat(spot.point.position)); });
  addAnchor(gated, std::ranges::min(spots_, {}, [&](const Spot& spot) {
                     return std::pair(gated.polygons[spot.point.polygon].isClosed,
                                      glm::distance(spot.point.position, area.position));
                   }).point);
  for (Spot& spot : spots_) {
    rate(graph, spot);
  }
  // A spot in the open serves more of the others than one by a wall.
  for (const bool mayBeByWall : {false, true}) {
    for (const Spot& spot : spots_) {
      if (spot.anchor == noIndex && (mayBeByWall || spot.appeal == 1)) {
        addAnchor(gated, spot.point);
      }
    }
  }
}

bool AreaGround::holds(Vec3 point) const {
  return bounds_.overlaps({point, point}) && encloses(outline_, flat(point));
}

const AreaGround::Spot* AreaGround::spotAt(Vec3 point) const {
  if (!holds(point)) {
    return nullptr;
  }
  const auto stacked =
      std::ranges::equal_range(spots_, cellOf(flat(point)), {},
                               [&](const Spot& spot) { return cellOf(flat(spot.point.position)); });
  return stacked.empty() ? nullptr : &*std::ranges::min_element(stacked, {}, [&](const Spot& spot) {
    return std::abs(spot.point.position.y - point.y);
  });
}

std::int64_t AreaGround::cellOf(Vec2 point) const {
  const Vec2 cell = (point - flat(bounds_.low)) / spacing_;
  return static_cast<std::int64_t>(cell.y) * 65536 + static_cast<std::int64_t>(cell.x);
}

void AreaGround::sample(const NavMesh& navMesh, Index polygon) {
  const NavGraph& graph = navMesh.graph();
  Bounds own;
  for (const NavEdge& edge : graph.outlineOf(polygon)) {
    own.include(atHeight(edge.start, edge.startHeight));
  }
  if (!own.grown(1).overlaps(bounds_)) {
    return;
  }
  const Vec2 origin = flat(bounds_.low);
  const glm::ivec2 first((flat(glm::max(own.low, bounds_.low)) - origin) / spacing_);
  const glm::ivec2 last((flat(glm::min(own.high, bounds_.high)) - origin) / spacing_);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      // The offset keeps the spots off the polygons' edges, which often follow whole metres.
      const Vec2 point = origin + (Vec2(column, row) + Vec2(0.487F, 0.521F)) * spacing_;
      if (graph.depthIn(polygon, point) <= 0) {
        continue;
      }
      if (const NavPoint ground = navMesh.onGround(polygon, point); holds(ground.position)) {
        spots_.push_back({ground});
      }
    }
  }
}

void AreaGround::keepOneIsland(const NavGraph& graph, const NavPoint& marker) {
  const auto islandOf = [&](const Spot& spot) { return graph.polygons[spot.point.polygon].island; };
  std::map<Index, int> counts;
  for (const Spot& spot : spots_) {
    ++counts[islandOf(spot)];
  }
  const Index largest =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  const Index marked = marker.isValid() ? graph.polygons[marker.polygon].island : largest;
  const Index kept = 10 * counts[marked] >= counts[largest] ? marked : largest;
  std::erase_if(spots_, [&](const Spot& spot) { return islandOf(spot) != kept; });
}

void AreaGround::rate(const NavGraph& graph, Spot& spot) const {
  constexpr float reach = 1.5F;
  const Vec3 here = spot.point.position;
  std::vector<Vec2> normals;
  for (const Index index : graph.wallsNear(spot.point.polygon)) {
    const NavEdge& wall = graph.edges[index];
    if (wall.isWall() && wall.depthOf(flat(here)) > 0 && wall.isNear(here, reach)) {
      normals.push_back(wall.inward);
    }
  }
  float leastAgreement = 1;
  for (const Vec2 normal : normals) {
    spot.facing += normal;
    for (const Vec2 other : normals) {
      leastAgreement = std::min(leastAgreement, glm::dot(normal, other));
    }
  }
  spot.facing = unitOr(spot.facing, {0, 0});
  if (leastAgreement < -0.7F) {
    // Between facing walls it would stand in a door or an alley.
    spot.appeal = 0.05F;
  } else if (!normals.empty()) {
    spot.appeal = leastAgreement < 0.5F ? greatestAppeal : 3;
  } else if (distanceToSides(outline_, flat(here)) < reach) {
    spot.appeal = 2;
  }
}

void AreaGround::addAnchor(const NavGraph& graph, const NavPoint& anchor) {
  const float reach = std::max(15.0F, 3 * spacing_);
  for (Spot& spot : spots_) {
    if (spot.anchor == noIndex &&
        graph.polygons[spot.point.polygon].isClosed == graph.polygons[anchor.polygon].isClosed &&
        glm::distance(spot.point.position, anchor.position) < reach &&
        (spot.point.polygon == anchor.polygon || canWalkStraight(graph, anchor, spot.point))) {
      spot.anchor = static_cast<Index>(anchors_.size());
    }
  }
  anchors_.push_back(anchor);
}

}  // namespace throng
