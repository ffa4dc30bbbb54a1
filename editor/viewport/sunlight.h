#pragma once

#include "editor/viewport/camera.h"

namespace throng::inline editor {

constexpr int shadowMapSize = 2048;
constexpr int draftShadowMapSize = 1024;

struct Daylight {
  Vec3 towardSun;  ///< Or toward the moon.
  Vec3 sun;        ///< This and the next are linear, and the sky's two colours are sRGB.
  Vec3 ambient;
  Vec3 zenith;
  Vec3 horizon;
};

/// The sun is up from 6 to 20, and the night is light enough to work by.
Daylight daylightAt(std::optional<float> hour);

struct ShadowFit {
  glm::mat4 fromEye;  ///< From positions relative to the eye, into the shadow map's clip space.
  float texelSize;    ///< Metres.
};

/// Fits the shadow map to what the camera is looking at.
ShadowFit fitShadows(const Camera& camera, Vec3 towardSun, int mapSize);

}  // namespace throng::inline editor
