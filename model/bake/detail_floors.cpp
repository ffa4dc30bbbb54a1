#include "model/bake/detail_floors.h"

#include <algorithm>
#include <limits>
#include <span>

#include <glm/gtc/type_ptr.hpp>

#include "simcore/base/geometry.h"

namespace throng::inline model {
namespace {

/// Two heights that are more than this many metres apart are those of different floors.
constexpr float floorGap = 1;

/// Returns a height between a polygon's corners, with the nearest counting most.
float heightAmong(std::span<const float> corners, Vec2 point) {
  float sum = 0;
  float weights = 0;
  for (std::size_t at = 0; at < corners.size(); at += 3) {
    const Vec3 corner = glm::make_vec3(&corners[at]);
    const float weight = 1 / (glm::distance(flat(corner), point) + 0.01F);
    sum += weight * corner.y;
    weights += weight;
  }
  return sum / weights;
}

/// Returns the height of a region's floor beside a point. Where the region has several floors
/// there, or is `RC_MULTIPLE_REGS`, it is the nearest to `guess`.
std::optional<float> floorBeside(const rcCompactHeightfield& floors, unsigned short region,
                                 Vec2 point, float guess) {
  constexpr int reach = 3;
  const glm::ivec2 cell(glm::floor((point - flat(glm::make_vec3(floors.bmin))) / floors.cs));
  std::optional<float> best;
  float least = std::numeric_limits<float>::infinity();
  for (int z = std::max(cell.y - reach, 0); z <= std::min(cell.y + reach, floors.height - 1); ++z) {
    for (int x = std::max(cell.x - reach, 0); x <= std::min(cell.x + reach, floors.width - 1);
         ++x) {
      const rcCompactCell& column = floors.cells[x + z * floors.width];
      for (const rcCompactSpan& span : std::span(floors.spans + column.index, column.count)) {
        const float height = floors.bmin[1] + static_cast<float>(span.y) * floors.ch;
        const float cost = glm::length(Vec2(glm::ivec2(x, z) - cell)) * floors.cs +
                           0.3F * std::abs(height - guess);
        if (span.reg != 0 && (span.reg == region || region == RC_MULTIPLE_REGS) && cost < least) {
          least = cost;
          best = height;
        }
      }
    }
  }
  return best;
}

}  // namespace

void keepDetailOnItsFloor(const rcCompactHeightfield& floors, const rcPolyMesh& polygons,
                          rcPolyMeshDetail& detail) {
  for (int polygon = 0; polygon < polygons.npolys; ++polygon) {
    const std::span indices(polygons.polys + 2 * polygon * polygons.nvp, polygons.nvp);
    const std::size_t corners = indices.size() - std::ranges::count(indices, RC_MESH_NULL_IDX);
    const std::span vertices(detail.verts + 3 * detail.meshes[4 * polygon],
                             3 * detail.meshes[4 * polygon + 1]);
    for (std::size_t at = 3 * corners; at < vertices.size(); at += 3) {
      const Vec2 point(vertices[at], vertices[at + 2]);
      const auto height = floorBeside(floors, polygons.regs[polygon], point,
                                      heightAmong(vertices.first(3 * corners), point));
      if (height && std::abs(*height - vertices[at + 1]) > floorGap) {
        vertices[at + 1] = *height;
      }
    }
  }
}

}  // namespace throng::inline model
