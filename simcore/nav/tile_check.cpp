#include "simcore/nav/tile_check.h"

#include <cmath>
#include <numeric>

#include <sections_generated.h>

#include "simcore/nav/tile_layout.h"

namespace throng {
namespace {

bool allInWorld(const std::vector<float>& coordinates) {
  return std::ranges::all_of(coordinates, [](float value) { return std::abs(value) <= 1e7F; });
}

std::size_t sum(const std::vector<std::uint8_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

bool countsAgree(const fb::NavTileT& tile) {
  const std::size_t polygons = tile.triangleCounts.size();
  return polygons > 0 && polygons < tile::borderFlag && tile.heights.size() < tile::none &&
         tile.cells.size() == 2 * tile.heights.size() &&
         tile.polygons.size() == polygons * tile::polygonStride &&
         tile.extraVertexCounts.size() == polygons &&
         tile.zones.size() == tile.zonedPolygons.size() &&
         std::ranges::all_of(tile.zonedPolygons, [&](std::size_t at) { return at < polygons; }) &&
         tile.extraVertices.size() == 3 * sum(tile.extraVertexCounts) &&
         tile.extraVertices.size() / 3 < tile::none &&
         tile.triangles.size() == 3 * sum(tile.triangleCounts);
}

bool isSoundPolygon(std::span<const std::uint16_t> polygon, const fb::NavTileT& tile) {
  const std::size_t corners = tile::cornerCount(polygon);
  const auto isVertex = [&](std::uint16_t vertex) { return vertex < tile.heights.size(); };
  const auto isNeighbor = [&](std::uint16_t beyond) {
    const bool isBorder = beyond >= tile::borderFlag && beyond < tile::borderFlag + 4;
    return beyond == tile::none || isBorder || beyond < tile.triangleCounts.size();
  };
  return corners >= 3 && std::ranges::all_of(polygon.first(corners), isVertex) &&
         std::ranges::all_of(polygon.subspan(tile::maxCorners, corners), isNeighbor);
}

}  // namespace

Status checkTile(const fb::NavTileT& tile, int tileCells) {
  if (!countsAgree(tile)) {
    return Error{"its arrays' lengths do not agree"};
  }
  const auto isNearOrigin = [](int coordinate) {
    return coordinate > -100000 && coordinate < 100000;
  };
  if (!isNearOrigin(tile.x) || !isNearOrigin(tile.z) || !allInWorld(tile.heights) ||
      !allInWorld(tile.extraVertices) ||
      std::ranges::any_of(tile.cells, [&](int cell) { return cell > tileCells; })) {
    return Error{"a coordinate is out of range"};
  }
  std::span<const std::uint8_t> triangles = tile.triangles;
  for (std::size_t index = 0; index < tile.triangleCounts.size(); ++index) {
    const auto polygon = std::span(tile.polygons).subspan(index * tile::polygonStride);
    const std::size_t vertices = tile::cornerCount(polygon) + tile.extraVertexCounts[index];
    const auto corners = triangles.first(std::size_t{3} * tile.triangleCounts[index]);
    if (!isSoundPolygon(polygon, tile) ||
        std::ranges::any_of(corners, [&](std::size_t corner) { return corner >= vertices; })) {
      return Error{"polygon " + std::to_string(index) + " has an index that is out of range"};
    }
    triangles = triangles.subspan(corners.size());
  }
  return {};
}

}  // namespace throng
