#include "simcore/nav/nav_mesh.h"

#include <numeric>

#include <sections_generated.h>

#include "simcore/nav/detour.h"
#include "simcore/nav/detour_tiles.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

bool isWellFormed(ByteView section) {
  if (!flatbuffers::Verifier(section.data(), section.size()).VerifyBuffer<fb::NavSection>()) {
    return false;
  }
  // The verifier checks the alignment of a vector's length field, but not of wider items.
  const auto isAligned = [&](const fb::NavTile* tile) {
    return flatbuffers::VectorLength(tile->zones()) == 0 ||
           (tile->zones()->Data() - section.data()) % sizeof(std::uint64_t) == 0;
  };
  const auto* tiles = flatbuffers::GetRoot<fb::NavSection>(section.data())->tiles();
  return tiles == nullptr || std::all_of(tiles->begin(), tiles->end(), isAligned);
}

/// Returns the line from a marker to the ground beside it, at a height that clears furniture.
std::pair<Vec3, Vec3> sightLineOf(Vec3 marker, Vec3 ground) {
  const Vec3 head = ground + Vec3(0, 1.3F, 0);
  return {atHeight(flat(marker), std::max(marker.y + 0.1F, head.y)), head};
}

}  // namespace

NavMesh::NavMesh(std::shared_ptr<const detour::dtNavMesh> detour, ByteView section,
                 std::shared_ptr<const CollisionMesh> collisionMesh)
    : detour_(std::move(detour)),
      query_(detour::dtAllocNavMeshQuery(), detour::dtFreeNavMeshQuery),
      collisionMesh_(std::move(collisionMesh)),
      numbering_(*detour_),
      graph_(flattenToGraph(*detour_, numbering_)),
      contentHash_(hashBytes(section)) {
  constexpr int fewestSearchNodes = 4;
  query_->init(detour_.get(), fewestSearchNodes);

  // Polygons are numbered tile by tile, in the section's order.
  const auto* tiles = flatbuffers::GetRoot<fb::NavSection>(section.data())->tiles();
  Index first = 0;
  for (std::size_t index = 0; index < flatbuffers::VectorLength(tiles); ++index) {
    const fb::NavTile& tile = *tiles->Get(index);
    for (std::size_t at = 0; at < flatbuffers::VectorLength(tile.zones()); ++at) {
      graph_.zones[tile.zones()->Get(at)].push_back(first + tile.zonedPolygons()->Get(at));
    }
    first += static_cast<Index>(tile.triangleCounts()->size());
  }
  graph_.finish();
  clusterGraph_ = std::make_shared<ClusterGraph>(graph_);
}

Result<std::shared_ptr<const NavMesh>> NavMesh::load(
    ByteView section, std::shared_ptr<const CollisionMesh> collisionMesh) {
  if (!isWellFormed(section)) {
    return Error{"the navmesh section is malformed"};
  }
  auto detour = stitchTiles(*flatbuffers::GetRoot<fb::NavSection>(section.data()));
  if (!detour) {
    return detour.error();
  }
  return std::shared_ptr<const NavMesh>(
      new NavMesh(std::move(*detour), section, std::move(collisionMesh)));
}

NavPoint NavMesh::snap(Vec3 position) const {
  // Detour bounds a polygon by its corners alone, and the ground between them may be a hill.
  const Vec3 reach(snapDistance, 100, snapDistance);
  const detour::dtQueryFilter anyPolygon;
  detour::dtPolyRef reference = 0;
  Vec3 nearest(0);
  query_->findNearestPoly(&position.x, &reach.x, &anyPolygon, &reference, &nearest.x);
  if (reference == 0 || glm::distance(nearest, position) > snapDistance) {
    return {};
  }
  const Index polygon = numbering_.indexOf(reference);
  const bool isMoved = flat(nearest) != flat(position);
  return onGround(polygon, isMoved ? nudgeInside(graph_, polygon, flat(nearest)) : flat(nearest));
}

NavPoint NavMesh::snapMarker(Vec3 position) const {
  const NavPoint nearest = snap(position);
  if (!nearest.isValid() || flat(nearest.position) == flat(position)) {
    return nearest;
  }
  const auto [from, to] = sightLineOf(position, nearest.position);
  const auto face = collisionMesh_->firstFace(from, to);
  if (!face) {
    return nearest;
  }
  if (const NavPoint inSight = nearestInSight(position); inSight.isValid()) {
    return inSight;
  }
  // A marker inside a statue or a kiosk has no ground in sight, and takes the nearest. A wall is
  // told from such a solid by its two sides.
  const Vec3 beyond = face->point + glm::normalize(to - from) * 0.005F;
  return face->isBack || !collisionMesh_->blocks(beyond, to) ? nearest : NavPoint();
}

NavPoint NavMesh::nearest(Vec3 position, float distance, const NavGraph* gated) const {
  NavPoint best;
  // The search widens only until it has found ground that none beyond it could beat.
  for (float reach = std::min(snapDistance, distance);; reach = std::min(4 * reach, distance)) {
    float least = reach;
    for (const Index polygon : polygonsNear(position, Vec2(reach))) {
      const Vec2 inside = graph_.clampInto(polygon, flat(position));
      const NavPoint point = onGround(
          polygon, inside != flat(position) ? nudgeInside(graph_, polygon, inside) : inside);
      if (const float away = glm::distance(point.position, position);
          away <= least && (gated == nullptr || !gated->polygons[polygon].isClosed)) {
        least = away;
        best = point;
      }
    }
    if (best.isValid() || reach >= distance) {
      return best;
    }
  }
}

std::vector<Index> NavMesh::polygonsNear(Vec3 position, Vec2 reach) const {
  struct Collector final : detour::dtPolyQuery {
    std::vector<detour::dtPolyRef> references;

    void process(const detour::dtMeshTile* /*tile*/, detour::dtPoly** /*polygons*/,
                 detour::dtPolyRef* found, int count) override {
      references.insert(references.end(), found, found + count);
    }
  };
  std::vector<Index> polygons;
  // Detour visits every tile of the range that it is given, so a wide search is cheaper without it.
  if (std::max(reach.x, reach.y) > 200) {
    polygons.resize(graph_.polygons.size());
    std::iota(polygons.begin(), polygons.end(), 0);
    return polygons;
  }
  const Vec3 extent = atHeight(reach, 1e4F);
  const detour::dtQueryFilter anyPolygon;
  Collector collector;
  query_->queryPolygons(&position.x, &extent.x, &anyPolygon, &collector);
  for (const auto reference : collector.references) {
    polygons.push_back(numbering_.indexOf(reference));
  }
  std::ranges::sort(polygons);
  return polygons;
}

NavPoint NavMesh::nearestInSight(Vec3 position) const {
  const Vec3 reach(snapDistance, 100, snapDistance);
  const detour::dtQueryFilter anyPolygon;
  std::array<detour::dtPolyRef, 512> references;
  int count = 0;
  query_->queryPolygons(&position.x, &reach.x, &anyPolygon, references.data(), &count,
                        static_cast<int>(references.size()));
  NavPoint best;
  float least = snapDistance;
  for (const detour::dtPolyRef reference : std::span(references).first(count)) {
    const Index polygon = numbering_.indexOf(reference);
    const NavPoint point =
        onGround(polygon, nudgeInside(graph_, polygon, graph_.clampInto(polygon, flat(position))));
    const auto [from, to] = sightLineOf(position, point.position);
    if (const float distance = glm::distance(point.position, position);
        distance < least && !collisionMesh_->blocks(from, to)) {
      least = distance;
      best = point;
    }
  }
  return best;
}

float NavMesh::heightOnSlope(Index polygon, Vec2 point) const {
  const Vec3 position = atHeight(point, graph_.polygons[polygon].centre.y);
  Vec3 nearest = position;
  query_->closestPointOnPoly(numbering_.references()[polygon], &position.x, &nearest.x, nullptr);
  return nearest.y;
}

std::vector<Vec3> NavMesh::trianglesOf(Index polygon) const {
  return surfaceTriangles(*detour_, numbering_.references()[polygon]);
}

}  // namespace throng
