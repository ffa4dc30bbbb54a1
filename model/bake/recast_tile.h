#pragma once

#include <sections_generated.h>

#include "model/bake/tile_input.h"

namespace throng::inline model {

/// Runs Recast on one tile. The result has no polygons when nothing in it can be walked on.
Result<fb::NavTileT> bakeTile(const TileInput& input, const TileGrid& grid);

}  // namespace throng::inline model
