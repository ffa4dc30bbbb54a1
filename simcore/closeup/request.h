#pragma once

#include <cstdint>

#include "simcore/base/geometry.h"

namespace throng {

/// The steps of a close-up that can be left out, in the order that they run.
enum class Step : std::uint32_t {
  LocomotionMode = 1,
  Overlays = 2,
  Inertia = 4,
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
struct CloseUpRequest {
  float distance = 0;                 ///< From the viewer.
  std::uint32_t skipped = 0;          ///< A sum of steps.
  std::optional<Vec3> aim;            ///< A direction in the level.
  std::optional<float> aimSmoothing;  ///< In place of its archetype's.
  std::optional<float> coverHeight;   ///< In place of its behaviour's.
  bool isFirstPerson = false;
  bool keepsShift = true;  ///< Off for a caller who moves the figure by `Mix::shift` itself.

  bool skips(Step step) const { return (skipped & static_cast<std::uint32_t>(step)) != 0; }
};

}  // namespace throng
