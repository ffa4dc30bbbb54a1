#pragma once

#include "simcore/nav/carved_graph.h"

namespace throng {

/// Notes which ends of a piece's portals are at walls, and measures the room at the corners of
/// holes.
void markCornersOfPiece(CarvedGraph& carved, Index piece);

}  // namespace throng
