#pragma once

#include <span>
#include <vector>

#include "simcore/base/geometry.h"

namespace throng {

/// The corners of a shape in the ground plane, in either direction. It may be concave.
using Outline = std::vector<Vec2>;

/// Where an outline crosses itself, ground that it goes round twice is outside.
bool encloses(std::span<const Vec2> outline, Vec2 point);
float distanceToSides(std::span<const Vec2> outline, Vec2 point);
bool crossesSides(std::span<const Vec2> outline, Vec2 from, Vec2 to);
float areaOf(std::span<const Vec2> outline);

}  // namespace throng
