#pragma once

#include "model/geometry/skin.h"

namespace throng {

/// Welds the patches, and adds coarser copies of about 1,200 and 300 triangles.
Skin makeSkin(const std::vector<Patch>& patches);

}  // namespace throng
