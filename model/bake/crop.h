#pragma once

#include "model/bake/tile_input.h"

namespace throng {

/// The part of a level that people use: round its markers, or with none round the thick of its
/// geometry. Its sides lie between tiles, so that moving a marker seldom changes it.
Bounds cropOf(std::span<const Piece> pieces, const Bounds& markers, const TileGrid& grid);

}  // namespace throng
