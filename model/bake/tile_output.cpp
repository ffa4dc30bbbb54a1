#include "model/bake/tile_output.h"

#include <Recast.h>
#include <glm/gtc/type_ptr.hpp>

#include "simcore/nav/tile_layout.h"

namespace throng::inline model {
namespace {

std::optional<float> heightOver(const Triangle& triangle, Vec2 point) {
  const auto& [a, b, c] = triangle.corners;
  const float area = cross(flat(b - a), flat(c - a));
  const float towardB = cross(point - flat(a), flat(c - a)) / area;
  const float towardC = cross(flat(b - a), point - flat(a)) / area;
  constexpr float slack = 1e-4F;
  if (towardB >= -slack && towardC >= -slack && towardB + towardC <= 1 + slack) {
    return a.y + (b.y - a.y) * towardB + (c.y - a.y) * towardC;
  }
  return std::nullopt;
}

/// Returns the height of the highest floor near a vertex, or Recast's own over a bridged gap.
float settle(const TileInput& input, const Settings& settings, Vec3 vertex) {
  const float lowest = vertex.y - settings.maxClimb - 3 * settings.cellHeight;
  float ground = lowest;
  for (const Triangle& triangle : input.triangles) {
    const auto height =
        triangle.isWalkable != 0 ? heightOver(triangle, flat(vertex)) : std::nullopt;
    if (height && *height <= vertex.y + settings.maxClimb) {
      ground = std::max(ground, *height);
    }
  }
  return ground > lowest ? ground : vertex.y - settings.cellHeight / 2;
}

}  // namespace

fb::NavTileT packTile(const TileInput& input, const TileGrid& grid, Vec3 origin,
                      const rcPolyMesh& polygons, const rcPolyMeshDetail& detail) {
  const Settings& settings = grid.settings;
  fb::NavTileT tile;
  tile.x = input.x;
  tile.z = input.z;
  for (std::ptrdiff_t vertex = 0; vertex < polygons.nverts; ++vertex) {
    const auto cells = glm::make_vec3(polygons.verts + 3 * vertex);
    const Vec3 position = origin + Vec3(cells) * Vec3(polygons.cs, polygons.ch, polygons.cs);
    tile.cells.insert(tile.cells.end(), {cells.x, cells.z});
    tile.heights.push_back(settle(input, settings, position));
  }
  tile.polygons.assign(polygons.polys, polygons.polys + polygons.npolys * tile::polygonStride);

  for (std::size_t polygon = 0; polygon < static_cast<std::size_t>(polygons.npolys); ++polygon) {
    const std::size_t corners =
        tile::cornerCount(std::span(tile.polygons).subspan(polygon * tile::polygonStride));
    const std::span<const unsigned> mesh(detail.meshes + 4 * polygon, 4);
    const std::size_t firstVertex = mesh[0];
    const std::size_t firstTriangle = mesh[2];
    tile.extraVertexCounts.push_back(static_cast<std::uint8_t>(mesh[1] - corners));
    tile.triangleCounts.push_back(static_cast<std::uint8_t>(mesh[3]));
    for (std::size_t vertex = firstVertex + corners; vertex < firstVertex + mesh[1]; ++vertex) {
      const Vec3 position = origin + glm::make_vec3(detail.verts + 3 * vertex);
      tile.extraVertices.insert(tile.extraVertices.end(),
                                {position.x, settle(input, settings, position), position.z});
    }
    for (std::size_t triangle = firstTriangle; triangle < firstTriangle + mesh[3]; ++triangle) {
      std::copy_n(detail.tris + 4 * triangle, 3, std::back_inserter(tile.triangles));
    }
  }
  return tile;
}

}  // namespace throng::inline model
