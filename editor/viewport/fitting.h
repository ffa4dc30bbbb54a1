#pragma once

#include "editor/viewport/camera.h"

namespace throng::inline editor {

/// Moves a downward-looking perspective camera, without turning it, until the box fills the view.
/// The pivot can end up off the box's centre. For any other camera, calls `Camera::frame`.
void fillView(Camera& camera, const Bounds& bounds);

/// Moves the camera until the box is in view. If a hill or a wall is then in the way, it looks down
/// just steeply enough to see over that.
void frameInSight(Camera& camera, const Bounds& bounds,
                  std::span<const GeometryInstance> geometryInstances);

/// The height of a cut that is just over people's heads.
constexpr float headroom = 2.2F;

/// Returns the camera's ceiling, or one just over the place if that ceiling or a floor above would
/// hide a person standing there.
std::optional<float> ceilingToShow(Vec3 place, const Camera& camera,
                                   std::span<const GeometryInstance> geometryInstances);

/// Fills the view with some places. If walls or roofs hide many of them, it looks down more
/// steeply. Returns the ceiling that the camera needs.
std::optional<float> overlook(Camera& camera, std::span<const Vec3> places,
                              std::span<const GeometryInstance> geometryInstances);

}  // namespace throng::inline editor
