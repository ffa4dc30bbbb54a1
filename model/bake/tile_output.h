#pragma once

#include <sections_generated.h>

#include "model/bake/tile_input.h"

struct rcPolyMesh;
struct rcPolyMeshDetail;

namespace throng::inline model {

/// Converts Recast's result to a pack's tile. Recast's vertices float up to two cells above the
/// ground, so they are snapped onto it. `origin` is the origin of Recast's coordinates.
fb::NavTileT packTile(const TileInput& input, const TileGrid& grid, Vec3 origin,
                      const rcPolyMesh& polygons, const rcPolyMeshDetail& detail);

}  // namespace throng::inline model
