#pragma once

#include <span>

#include "model/document/transaction.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

/// Where a destination's queue would run into a wall, lays the rest of it along that wall, with the
/// same gaps.
void bendQueue(Transaction& edit, const Id& destination, std::span<const GeometryInstance> walls);

}  // namespace throng::inline model
