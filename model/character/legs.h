#pragma once

#include <vector>

#include "model/character/anatomy.h"
#include "simcore/anim/rig.h"

namespace throng::inline model {

// A `frame` is one key for each of the rig's bones.

std::vector<Joint> inModelSpace(const Rig& rig, const Joint* frame);

/// Whether each ankle hangs from a knee and a hip of its own.
bool hasJointedLegs(const Rig& rig, const Landmarks& marks);

/// Whether a clip is a walk or a run.
inline bool isGait(const Rig& rig, const Clip& clip) {
  return clip.speed() >= 0.2F * rig.height;
}

/// Moves a foot by two-bone IK, keeping the leg in the plane in which it is already bent.
void placeFoot(const Rig& rig, Joint* frame, Index ankle, const Joint& foot);

}  // namespace throng::inline model
