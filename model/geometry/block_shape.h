#pragma once

#include "model/document/geometry_types.h"
#include "model/geometry/shape.h"

namespace throng::inline model {

/// Returns a block's triangles, relative to its centre.
ShapePtr shapeOf(const Block& block);

/// Whether a point, in the block's local space, is inside the solid.
bool isInside(const Block& block, Vec3 point);

}  // namespace throng::inline model
