#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

/// Returns a motion with left and right swapped. The bones must stand upright and face +Z.
SampledMotion mirrored(std::span<const Bone> bones, const SampledMotion& motion);

}  // namespace throng::inline model
