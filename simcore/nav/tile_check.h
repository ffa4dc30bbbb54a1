#pragma once

#include "simcore/base/result.h"

namespace throng {

namespace fb {
struct NavTileT;
}

/// Detour trusts its input, so this proves that it cannot read or write out of bounds.
Status checkTile(const fb::NavTileT& tile, int tileCells);

}  // namespace throng
