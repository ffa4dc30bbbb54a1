#pragma once

#include "editor/viewport/qt3d/drawable.h"
#include "editor/viewport/qt3d/effects.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline editor::qt3d {

/// Returns a drawable, not yet shown, for each of a shape's textures and for its plain surfaces.
std::vector<Drawable> drawablesOf(const GeometryInstance& instance, const Effects& effects);

}  // namespace throng::inline editor::qt3d
