#pragma once

#include "model/geometry/skin.h"

namespace throng::inline model {

/// Welds the submeshes, and adds LODs of about 1,200 and 300 triangles.
/// For a piece of a figure, `figureTriangles` is how many the whole figure has.
Skin makeSkin(const std::vector<Submesh>& submeshes, std::size_t figureTriangles = 0);

}  // namespace throng::inline model
