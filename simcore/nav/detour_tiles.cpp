#include "simcore/nav/detour_tiles.h"

#include <bit>

#include <sections_generated.h>

#include "simcore/nav/detour.h"
#include "simcore/nav/tile_check.h"
#include "simcore/nav/tile_layout.h"

namespace throng {
namespace {

/// The bits that a polygon reference has for the tile index and the polygon index together.
constexpr int referenceBits = 22;

/// The ground-following triangles of a tile, in the arrays that Detour's builder takes.
struct DetailArrays {
  std::vector<unsigned> meshes;
  std::vector<float> vertices;
  std::vector<std::uint8_t> triangles;

  void addTriangle(std::uint8_t a, std::uint8_t b, std::uint8_t c) {
    // Detour looks for a nearest point only on edges that are marked as boundary, and crashes when
    // there are none. Marking all three gives the same point.
    constexpr std::uint8_t allBoundary = 0b010101;
    triangles.insert(triangles.end(), {a, b, c, allBoundary});
  }
};

DetailArrays unpackDetail(const fb::NavTileT& tile) {
  DetailArrays detail;
  auto extraVertex = tile.extraVertices.begin();
  auto corner = tile.triangles.begin();
  for (std::size_t polygon = 0; polygon < tile.triangleCounts.size(); ++polygon) {
    const auto corners = static_cast<unsigned>(
        tile::cornerCount(std::span(tile.polygons).subspan(polygon * tile::polygonStride)));
    const unsigned extras = tile.extraVertexCounts[polygon];
    const auto firstVertex = static_cast<unsigned>(detail.vertices.size() / 3);
    const auto firstTriangle = static_cast<unsigned>(detail.triangles.size() / 4);

    // Detour skips the polygon's own vertices here, but expects room for them.
    detail.vertices.resize(detail.vertices.size() + std::size_t{3} * corners);
    detail.vertices.insert(detail.vertices.end(), extraVertex, extraVertex + 3L * extras);
    extraVertex += 3L * extras;
    for (int triangle = 0; triangle < tile.triangleCounts[polygon]; ++triangle, corner += 3) {
      detail.addTriangle(corner[0], corner[1], corner[2]);
    }
    for (unsigned last = 2; tile.triangleCounts[polygon] == 0 && last < corners; ++last) {
      detail.addTriangle(0, last - 1, last);
    }
    const auto triangles = static_cast<unsigned>(detail.triangles.size() / 4) - firstTriangle;
    detail.meshes.insert(detail.meshes.end(),
                         {firstVertex, corners + extras, firstTriangle, triangles});
  }
  return detail;
}

/// Detour's builder takes heights in whole cells, so the true ones are written over its output.
void writeHeights(unsigned char* data, const std::vector<float>& heights) {
  unsigned char* vertices = data + sizeof(detour::dtMeshHeader);
  for (std::size_t vertex = 0; vertex < heights.size(); ++vertex) {
    std::memcpy(vertices + (3 * vertex + 1) * sizeof(float), &heights[vertex], sizeof(float));
  }
}

Status addTile(detour::dtNavMesh& mesh, const fb::NavSection& section, const fb::NavTileT& tile) {
  if (Status checked = checkTile(tile, section.tileCells()); !checked) {
    return checked;
  }
  std::vector<std::uint16_t> vertices;
  for (std::size_t cell = 0; cell < tile.cells.size(); cell += 2) {
    vertices.insert(vertices.end(), {tile.cells[cell], 0, tile.cells[cell + 1]});
  }
  const DetailArrays detail = unpackDetail(tile);
  const std::vector<std::uint16_t> flags(tile.triangleCounts.size(), 1);
  const std::vector<std::uint8_t> areas(tile.triangleCounts.size(), 0);
  const float width = mesh.getParams()->tileWidth;
  const auto edge = [&](int coordinate) { return static_cast<float>(coordinate) * width; };

  detour::dtNavMeshCreateParams params{
      .verts = vertices.data(),
      .vertCount = static_cast<int>(tile.heights.size()),
      .polys = tile.polygons.data(),
      .polyFlags = flags.data(),
      .polyAreas = areas.data(),
      .polyCount = static_cast<int>(flags.size()),
      .nvp = tile::maxCorners,
      .detailMeshes = detail.meshes.data(),
      .detailVerts = detail.vertices.data(),
      .detailVertsCount = static_cast<int>(detail.vertices.size() / 3),
      .detailTris = detail.triangles.data(),
      .detailTriCount = static_cast<int>(detail.triangles.size() / 4),
      .tileX = tile.x,
      .tileY = tile.z,
      .bmin = {edge(tile.x), 0, edge(tile.z)},
      .bmax = {edge(tile.x + 1), 0, edge(tile.z + 1)},
      .walkableClimb = section.maxClimb(),
      .cs = section.cellSize(),
      .ch = section.cellSize(),
  };
  unsigned char* data = nullptr;
  int size = 0;
  if (!detour::dtCreateNavMeshData(&params, &data, &size)) {
    return Error{"Detour refused it"};
  }
  writeHeights(data, tile.heights);
  if (detour::dtStatusFailed(mesh.addTile(data, size, detour::DT_TILE_FREE_DATA, 0, nullptr))) {
    detour::dtFree(data);
    return Error{"another tile has the same place"};
  }
  return {};
}

}  // namespace

Result<std::shared_ptr<const detour::dtNavMesh>> stitchTiles(const fb::NavSection& section) {
  if (!(section.cellSize() >= 0.001F && section.cellSize() <= 100) || section.tileCells() < 1 ||
      section.tileCells() > 4096 || !(section.maxClimb() >= 0 && section.maxClimb() <= 100)) {
    return Error{"the navmesh's cell size, tile size or climb is out of range"};
  }
  std::vector<const fb::NavTile*> tiles;
  if (section.tiles() != nullptr) {
    tiles.assign(section.tiles()->begin(), section.tiles()->end());
  }
  std::size_t mostPolygons = 2;
  for (const fb::NavTile* tile : tiles) {
    mostPolygons = std::max(mostPolygons, flatbuffers::VectorLength(tile->triangleCounts()));
  }
  const std::size_t tileSlots = std::bit_ceil(std::max<std::size_t>(tiles.size(), 2));
  if (tileSlots * std::bit_ceil(mostPolygons) > std::size_t{1} << referenceBits) {
    return Error{"the navmesh has " + std::to_string(tiles.size()) + " tiles of up to " +
                 std::to_string(mostPolygons) +
                 " polygons, which is more than Detour can number; raise cellSize"};
  }

  const float width = section.cellSize() * static_cast<float>(section.tileCells());
  const detour::dtNavMeshParams params{.tileWidth = width,
                                       .tileHeight = width,
                                       .maxTiles = static_cast<int>(tileSlots),
                                       .maxPolys = static_cast<int>(mostPolygons)};
  const std::shared_ptr<detour::dtNavMesh> mesh(detour::dtAllocNavMesh(), detour::dtFreeNavMesh);
  if (!mesh || detour::dtStatusFailed(mesh->init(&params))) {
    return Error{"there is not enough memory for the navmesh"};
  }
  for (const fb::NavTile* packed : tiles) {
    fb::NavTileT tile;
    packed->UnPackTo(&tile);
    if (const Status added = addTile(*mesh, section, tile); !added) {
      return Error{"navmesh tile " + std::to_string(tile.x) + ", " + std::to_string(tile.z) + ": " +
                   added.error().message};
    }
  }
  return std::shared_ptr<const detour::dtNavMesh>(mesh);
}

}  // namespace throng
