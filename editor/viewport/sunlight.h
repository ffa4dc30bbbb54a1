#pragma once

#include "editor/viewport/camera.h"

namespace throng {

constexpr int shadowMapSize = 2048;

struct Sunlight {
  Vec3 direction;     ///< Toward the sun.
  glm::mat4 fromEye;  ///< From positions relative to the eye, into the shadow map's clip space.
  float texelSize;    ///< Metres.
};

/// Spends the shadow map on what the camera is looking at.
Sunlight sunlightFor(const Camera& camera);

}  // namespace throng
