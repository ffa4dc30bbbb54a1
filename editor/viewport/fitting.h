#pragma once

#include "editor/viewport/camera.h"

namespace throng {

/// Moves a perspective camera that looks down, without turning it, until the box fills the view.
/// Unlike `Camera::frame`, it leaves the pivot off the box's centre. Any other is just framed.
void fillView(Camera& camera, const Bounds& bounds);

/// The height of a cut that is just over people's heads.
constexpr float headroom = 2.2F;

/// The camera's own ceiling, unless that or a floor above hides someone who stands at the place.
std::optional<float> ceilingToShow(Vec3 place, const Camera& camera, std::span<const Piece> pieces);

}  // namespace throng
