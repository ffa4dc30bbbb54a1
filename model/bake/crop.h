#pragma once

#include "model/bake/tile_input.h"

namespace throng::inline model {

/// Returns the part of a level to bake: round its markers, or with none round its median vertex.
/// The sides lie on tile boundaries, so that moving a marker seldom changes the result.
Bounds cropOf(std::span<const GeometryInstance> geometryInstances, const Bounds& markers,
              const TileGrid& grid);

}  // namespace throng::inline model
