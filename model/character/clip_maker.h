#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

/// Measures a motion of these bones, and makes an in-place clip. Its speed is the pelvis's travel
/// over the duration, or failing that the speed at which a planted foot slides back.
Clip makeClip(std::span<const Bone> bones, const SampledMotion& recording);

/// The inverse of `makeClip`.
SampledMotion motionOf(const Rig& rig, const Clip& clip);

}  // namespace throng::inline model
