#pragma once

#include "model/import/imported_character.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {

// The neutral pose stands upright and faces +Z, with straight arms at its sides, its knees and feet
// pointing forward, and its elbows pointing back. Both functions return each bone's rotation in
// that pose, as a `SampledMotion`'s keys would have it. Two humanoids are compared through it.

/// Finds the neutral pose from the reference pose, which must be a standing one with flat feet.
std::vector<Quat> neutralPoseOf(std::span<const Bone> bones, const HumanoidMap& humanoid);

/// Finds the neutral pose from the frames of a take alone. Only +Y need be up.
std::vector<Quat> neutralPoseOf(std::span<const Bone> bones, const HumanoidMap& humanoid,
                                const SampledMotion& take);

}  // namespace throng::inline model
