#pragma once

#include "editor/viewport/qt3d/drawable.h"
#include "editor/viewport/qt3d/effects.h"
#include "model/geometry/shape.h"

namespace throng::qt3d {

/// One for each of a shape's textures, and one for its plain surfaces. None is shown yet.
std::vector<Drawable> drawablesOf(const Shape& shape, const Effects& effects);

}  // namespace throng::qt3d
