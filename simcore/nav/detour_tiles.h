#pragma once

#include <memory>

#include "simcore/base/result.h"

namespace throng {

namespace detour {
class dtNavMesh;
}

namespace fb {
struct NavSection;
}

/// Checks every count and index in the section, then hands its tiles to Detour, which joins them.
Result<std::shared_ptr<const detour::dtNavMesh>> stitchTiles(const fb::NavSection& section);

}  // namespace throng
