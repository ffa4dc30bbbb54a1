#pragma once

#include "model/geometry/skin.h"
#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Returns a skin with a build's girth and head size. Its height is left to the agent's scale.
SkinPtr reshaped(const SkinPtr& skin, std::span<const Bone> bones, const Build& build);

}  // namespace throng::inline model
