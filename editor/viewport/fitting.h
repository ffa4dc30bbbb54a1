#pragma once

#include "editor/viewport/camera.h"

namespace throng {

/// Moves a perspective camera that looks down, without turning it, until the box fills the view.
/// Unlike `Camera::frame`, it leaves the pivot off the box's centre. Any other is just framed.
void fillView(Camera& camera, const Bounds& bounds);

}  // namespace throng
