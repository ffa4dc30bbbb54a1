#pragma once

#include "editor/viewport/camera.h"

namespace throng::inline editor {

constexpr int shadowMapSize = 2048;

struct Sunlight {
  Vec3 direction;     ///< Toward the sun.
  glm::mat4 fromEye;  ///< From positions relative to the eye, into the shadow map's clip space.
  float texelSize;    ///< Metres.
};

/// Fits the shadow map to what the camera is looking at.
Sunlight sunlightFor(const Camera& camera);

}  // namespace throng::inline editor
