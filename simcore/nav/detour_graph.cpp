#include "simcore/nav/detour_graph.h"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "simcore/nav/detour.h"

namespace throng {
namespace {

/// Edges shorter than this many metres are rounding errors, not walls or portals.
constexpr float shortestEdge = 0.005F;

/// One of Detour's polygons.
struct DetourPolygon {
  DetourPolygon(const detour::dtNavMesh& mesh, detour::dtPolyRef reference) {
    mesh.getTileAndPolyByRefUnsafe(reference, &tile, &polygon);
  }

  Vec3 corner(int index) const {
    return glm::make_vec3(tile->verts + 3L * polygon->verts[index % polygon->vertCount]);
  }

  std::vector<detour::dtLink> links() const {
    std::vector<detour::dtLink> found;
    for (unsigned link = polygon->firstLink; link != detour::DT_NULL_LINK;
         link = found.back().next) {
      found.push_back(tile->links[link]);
    }
    return found;
  }

  const detour::dtMeshTile* tile = nullptr;
  const detour::dtPoly* polygon = nullptr;
};

/// The part of a polygon's side that opens onto a neighbour, as fractions of the side's length.
struct Opening {
  float from;
  float to;
  detour::dtPolyRef neighbor;

  auto operator<=>(const Opening&) const = default;
};

/// On a tile's border, one side can face several neighbours and stretches of wall.
std::vector<Opening> openingsOf(const detour::dtNavMesh& mesh, detour::dtPolyRef reference,
                                int side) {
  const DetourPolygon source(mesh, reference);
  const auto shareAt = [&](Vec3 point) {
    return shareAlong(flat(point), flat(source.corner(side + 1)), flat(source.corner(side)));
  };
  std::vector<Opening> openings;
  for (const detour::dtLink& link : source.links()) {
    if (link.edge != side) {
      continue;
    }
    if ((source.polygon->neis[side] & detour::DT_EXT_LINK) == 0) {
      return {{0, 1, link.ref}};
    }
    const DetourPolygon other(mesh, link.ref);
    for (const detour::dtLink& back : other.links()) {
      if (back.ref == reference) {
        openings.push_back(
            {shareAt(other.corner(back.edge)), shareAt(other.corner(back.edge + 1)), link.ref});
      }
    }
  }
  std::ranges::sort(openings);
  return openings;
}

/// Detour winds the other way, so its sides are taken last to first and end to start.
void addOutline(NavGraph& graph, const detour::dtNavMesh& mesh, const PolygonNumbering& numbering,
                detour::dtPolyRef reference) {
  const DetourPolygon source(mesh, reference);
  for (int side = source.polygon->vertCount - 1; side >= 0; --side) {
    const Vec3 start = source.corner(side + 1);
    const Vec3 end = source.corner(side);
    const float sliver =
        shortestEdge / std::max(glm::distance(flat(start), flat(end)), shortestEdge);
    float reached = 0;
    const auto extendTo = [&](float share, Index neighbor) {
      if (share - reached < sliver) {
        return;
      }
      share = share > 1 - sliver ? 1 : share;
      const Vec3 from = start + (end - start) * reached;
      const Vec3 to = share == 1 ? end : start + (end - start) * share;
      graph.edges.push_back({flat(from), flat(to), from.y, to.y, neighbor});
      reached = share;
    };
    for (const Opening& opening : openingsOf(mesh, reference, side)) {
      extendTo(opening.from, noIndex);
      extendTo(opening.to, numbering.indexOf(opening.neighbor));
    }
    extendTo(1, noIndex);
  }
}

Vec3 centreOf(const DetourPolygon& source) {
  Vec3 offsets(0);
  for (int corner = 1; corner < source.polygon->vertCount; ++corner) {
    offsets += source.corner(corner) - source.corner(0);
  }
  return source.corner(0) + offsets / static_cast<float>(source.polygon->vertCount);
}

}  // namespace

PolygonNumbering::PolygonNumbering(const detour::dtNavMesh& mesh) : mesh_(&mesh) {
  for (int slot = 0; slot < mesh.getMaxTiles(); ++slot) {
    const detour::dtMeshTile* tile = mesh.getTile(slot);
    firstOfTile_.push_back(static_cast<Index>(references_.size()));
    for (int polygon = 0; tile->header != nullptr && polygon < tile->header->polyCount; ++polygon) {
      references_.push_back(mesh.getPolyRefBase(tile) + polygon);
    }
  }
}

Index PolygonNumbering::indexOf(std::uint32_t reference) const {
  return firstOfTile_[mesh_->decodePolyIdTile(reference)] +
         static_cast<Index>(mesh_->decodePolyIdPoly(reference));
}

NavGraph flattenToGraph(const detour::dtNavMesh& mesh, const PolygonNumbering& numbering) {
  NavGraph graph;
  for (const detour::dtPolyRef reference : numbering.references()) {
    NavPolygon polygon{.centre = centreOf(DetourPolygon(mesh, reference)),
                       .firstEdge = static_cast<Index>(graph.edges.size())};
    addOutline(graph, mesh, numbering, reference);
    polygon.edgeCount = static_cast<Index>(graph.edges.size()) - polygon.firstEdge;
    polygon.isLevel = std::ranges::all_of(surfaceTriangles(mesh, reference), [&](Vec3 corner) {
      return std::abs(corner.y - polygon.centre.y) < 1e-4F;
    });
    graph.polygons.push_back(polygon);
  }
  return graph;
}

std::vector<Vec3> surfaceTriangles(const detour::dtNavMesh& mesh, std::uint32_t reference) {
  const DetourPolygon source(mesh, reference);
  const detour::dtPolyDetail& detail = source.tile->detailMeshes[mesh.decodePolyIdPoly(reference)];
  const int ownCorners = source.polygon->vertCount;
  std::vector<Vec3> corners;
  for (std::size_t triangle = 0; triangle < detail.triCount; ++triangle) {
    for (const int vertex :
         std::span(source.tile->detailTris + 4 * (detail.triBase + triangle), 3)) {
      const std::size_t extra = detail.vertBase + vertex - ownCorners;
      corners.push_back(vertex < ownCorners ? source.corner(vertex)
                                            : glm::make_vec3(source.tile->detailVerts + 3 * extra));
    }
  }
  return corners;
}

}  // namespace throng
