#pragma once

#include "model/document/rigid_transform.h"
#include "model/document/transaction.h"

namespace throng::inline model {

/// Returns those of an object's properties that hold points in the level's axes, with every point
/// passed through `move`, however deep in lists it lies. Outlines are in the object's own axes, so
/// they follow it as they are.
Value::Map movedPoints(const Level& level, const Id& id, const std::function<Value(Vec3)>& move);

}  // namespace throng::inline model
