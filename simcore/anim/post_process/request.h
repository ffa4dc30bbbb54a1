#pragma once

#include <cstdint>

#include "simcore/base/geometry.h"

namespace throng {

/// The post-process steps that can be skipped, in the order that they run.
enum class PostProcessStep : std::uint32_t {
  LocomotionMode = 1,
  Overlays = 2,
  Inertialization = 4,
  Lean = 8,
  Aim = 16,
  RootOffset = 32,
  FootLock = 64,
  FootPlacement = 128,
  HandIk = 256,
  Reach = 512,
  Cover = 1024,
};

/// How the viewer wants one agent posed.
struct PostProcessRequest {
  float distance = 0;                 ///< The distance from the viewer.
  std::uint32_t skipped = 0;          ///< A bit mask of `PostProcessStep`s.
  std::optional<Vec3> aim;            ///< A direction in world space.
  std::optional<float> aimSmoothing;  ///< Overrides the archetype's value.
  std::optional<float> coverHeight;   ///< Overrides the behaviour's value.
  bool isFirstPerson = false;
  bool keepsShift = true;  ///< False if the caller applies `Mix::shift` itself.

  bool skips(PostProcessStep step) const {
    return (skipped & static_cast<std::uint32_t>(step)) != 0;
  }
};

}  // namespace throng
