#pragma once

#include "simcore/base/result.h"

namespace throng {

namespace fb {
struct NavTileT;
}

/// Checks that a tile cannot make Detour, which trusts its input, read or write out of bounds.
Status checkTile(const fb::NavTileT& tile, int tileCells);

}  // namespace throng
