#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// The worst that a humanoid does anywhere in a clip. Angles are in degrees.
struct ClipMeasures {
  float footYaw = 0;    ///< How far a planted foot points from where the hips face.
  float headYaw = 0;    ///< How far the head is turned from the chest, on average.
  float kneeBack = 0;   ///< How far a knee bends the wrong way.
  float elbowBack = 0;  ///< The same for an elbow.
  float pop = 0;        ///< How far a joint strays in one frame from its course.
  float slide = 0;      ///< In a gait, the mean speed of a planted foot over the body's speed.

  /// Returns what is wrong in words, such as "a knee bends 40° the wrong way", or an empty string.
  std::string fault() const;
};

/// Returns all zeros for a rig that is no humanoid.
ClipMeasures measureClip(const Rig& rig, const Clip& clip);

}  // namespace throng::inline model
