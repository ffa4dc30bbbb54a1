#pragma once

#include "model/geometry/skin.h"

namespace throng::inline model {

/// Welds the submeshes, and adds LODs of about 1,200 and 300 triangles.
Skin makeSkin(const std::vector<Submesh>& submeshes);

}  // namespace throng::inline model
