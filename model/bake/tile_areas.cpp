#include "model/bake/tile_areas.h"

#include <Recast.h>
#include <glm/matrix.hpp>

#include "model/geometry/block_shape.h"

namespace throng::inline model {
namespace {

/// Calls `visit(area, ground)` for each walkable cell in the columns that `bounds` covers.
template <class Visit>
void forEachFloor(rcCompactHeightfield& floors, Vec3 origin, const Bounds& bounds, Visit visit) {
  const Vec3 cell(floors.cs, floors.ch, floors.cs);
  const Vec3 corner = origin + Vec3(floors.bmin[0], 0, floors.bmin[2]);
  const auto lastCell = static_cast<float>(floors.width - 1);
  const glm::ivec2 first(glm::clamp(flat((bounds.low - corner) / cell), 0.0F, lastCell));
  const glm::ivec2 last(glm::clamp(flat((bounds.high - corner) / cell), 0.0F, lastCell));
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const rcCompactCell& column = floors.cells[x + z * floors.width];
      for (int span = column.index; span < column.index + column.count; ++span) {
        if (floors.areas[span] != RC_NULL_AREA) {
          visit(floors.areas[span], corner + (Vec3(x, floors.spans[span].y - 1, z) + 0.5F) * cell);
        }
      }
    }
  }
}

}  // namespace

void removeFloorsInsideSolids(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors) {
  const Vec3 pastAStep(0, static_cast<float>(floors.walkableClimb + 1) * floors.ch, 0);
  for (const GeometryInstance* solid : input.solids) {
    const glm::mat4 toLocal = glm::inverse(solid->transform);
    forEachFloor(floors, origin, solid->bounds(), [&](unsigned char& area, Vec3 ground) {
      if (isInside(*solid->block, transformPoint(toLocal, ground + pastAStep))) {
        area = RC_NULL_AREA;
      }
    });
  }
}

void removeFloorsOutOfBounds(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors) {
  for (const Prism& prism : input.unwalkable) {
    forEachFloor(floors, origin, prism.bounds(), [&](unsigned char& area, Vec3 ground) {
      // The street below a low wall is not the wall's top, though a person there would touch it.
      const bool isOnIt = prism.holdsPersonAt(ground) && ground.y > prism.bounds().low.y - 0.15F;
      area = isOnIt ? RC_NULL_AREA : area;
    });
  }
  if (input.bounds.empty()) {
    return;
  }
  forEachFloor(
      floors, origin, Bounds{origin, origin}.grown(1e4F), [&](unsigned char& area, Vec3 ground) {
        if (std::ranges::none_of(input.bounds,
                                 [&](const Prism& prism) { return prism.holdsPersonAt(ground); })) {
          area = RC_NULL_AREA;
        }
      });
}

Result<AreaZones> markZones(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors) {
  AreaZones areas = {{RC_WALKABLE_AREA, {}}};
  int nextArea = 1;
  for (const Zone& zone : input.zones) {
    std::map<int, int> becomes;
    Bounds bounds;
    for (const Prism& prism : zone.prisms) {
      bounds.include(prism.bounds());
    }
    forEachFloor(floors, origin, bounds, [&](unsigned char& area, Vec3 ground) {
      if (std::ranges::none_of(zone.prisms,
                               [&](const Prism& prism) { return prism.holdsPersonAt(ground); })) {
        return;
      }
      const auto [change, isNew] = becomes.emplace(area, nextArea);
      if (isNew) {
        areas[nextArea] = areas[area];
        areas[nextArea++].push_back(zone.key);
      }
      area = static_cast<unsigned char>(std::min<int>(change->second, RC_WALKABLE_AREA));
    });
    if (nextArea > RC_WALKABLE_AREA) {
      return Error{
          "its gates, cost volumes and one-way lanes cut it into more than 62 kinds of ground"};
    }
  }
  return areas;
}

}  // namespace throng::inline model
