#pragma once

#include "model/document/transaction.h"
#include "simcore/base/outline.h"

namespace throng::inline model {

/// Leaves out each point of a stroke that is within `tolerance` of the line between those it keeps.
std::vector<Vec3> simplified(std::span<const Vec3> stroke, float tolerance);

/// Adds an area round three or more points of the floor, with enough people to look lived in.
Id createArea(Transaction& edit, std::span<const Vec3> corners);

/// Adds a blocker over the same.
Id createClosedGround(Transaction& edit, std::span<const Vec3> corners);
/// Adds a volume that takes the same floor out of the navmesh, and leaves those above and below.
Id createUnwalkableGround(Transaction& edit, std::span<const Vec3> corners);

/// Returns a property's value for the outline of an object that is not turned.
Value outlineValue(std::span<const Vec2> outline, Vec2 origin);
/// Returns a property's value for a line.
Value pathValue(std::span<const Vec3> points);

/// Returns the index of the point that one of a route's `stops` is at.
double pointOfStop(const Value& stop);

}  // namespace throng::inline model
