#pragma once

#include <vector>

#include "model/character/anatomy.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {

// A `frame` is one key for each of the rig's bones.

std::vector<Joint> inModelSpace(const Rig& rig, const Joint* frame);

/// Whether each ankle hangs from a knee and a hip of its own.
bool hasJointedLegs(const HumanoidMap& humanoid);

/// Whether a clip is a walk or a run.
inline bool isGait(const Rig& rig, const Clip& clip) {
  return clip.speed() >= 0.2F * rig.height;
}

/// Moves a foot by two-bone IK, keeping the leg in the plane in which it is already bent. `pose`
/// is in model space.
void reachWithLeg(const HumanoidMap& humanoid, std::span<Joint> pose, int side, const Joint& foot);
/// Does the same to a frame of a clip.
void placeFoot(const Rig& rig, const HumanoidMap& humanoid, Joint* frame, int side,
               const Joint& foot);

}  // namespace throng::inline model
