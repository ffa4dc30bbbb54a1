#pragma once

#include "model/import/puppet.h"

namespace throng {

/// Measures a recording of these bones, and makes it play in place. Its speed is its pelvis's
/// travel over its duration, or failing that the speed at which a planted foot slides back.
Clip makeClip(std::span<const Bone> bones, const Recording& recording);

/// The part of a captured walk or run that repeats best, with its end eased onto its start. Any
/// other recording stays as it is.
Recording cutToLoop(std::span<const Bone> bones, const Recording& recording);

}  // namespace throng
