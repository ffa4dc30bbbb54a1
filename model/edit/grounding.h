#pragma once

#include <span>

#include "model/document/rigid_transform.h"
#include "model/document/transaction.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

/// Returns a placement for duplicates of `ids`, raised or lowered so that what stands on the floor
/// still does. One for geometry alone, or that only goes up or down, is returned as it is.
RigidTransform followingGround(const Level& level, const Ids& ids, const RigidTransform& placement,
                               std::span<const GeometryInstance> geometry);

/// Puts on the floor those of the objects and their members that a slope has left well off it.
/// Members above or below their copy's origin stand on its own geometry, and are left alone.
void restOnGround(Transaction& edit, const Ids& ids, std::span<const GeometryInstance> floors);

}  // namespace throng::inline model
