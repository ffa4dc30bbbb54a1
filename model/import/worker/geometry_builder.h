#pragma once

#include "model/geometry/shape.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Returns a scene as level geometry, with its nodes' transforms and its unit applied.
ShapeSource buildGeometry(const SourceScene& scene);

}  // namespace throng::inline model
