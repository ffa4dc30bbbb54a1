#pragma once

#include <sections_generated.h>

#include "model/bake/tile_input.h"

struct rcPolyMesh;
struct rcPolyMeshDetail;

namespace throng {

/// Recast's result as a pack stores it. Recast's vertices float up to two cells above the ground,
/// and these are settled onto it. `origin` is what Recast's coordinates are measured from.
fb::NavTileT packTile(const TileInput& input, const TileGrid& grid, Vec3 origin,
                      const rcPolyMesh& polygons, const rcPolyMeshDetail& detail);

}  // namespace throng
