#pragma once

#include "model/document/geometry_types.h"
#include "model/geometry/shape.h"

namespace throng {

/// A block's triangles, about its centre.
ShapePtr shapeOf(const Block& block);

/// Whether a point in the block's own space is in its solid inside.
bool isInside(const Block& block, Vec3 point);

}  // namespace throng
