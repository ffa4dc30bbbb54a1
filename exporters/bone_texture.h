#pragma once

#include "model/geometry/skin.h"
#include "simcore/anim/rig.h"
#include "simcore/base/axes.h"
#include "simcore/base/result.h"

namespace throng::inline exporters {

/// Returns the number of texture rows for each clip. Blending matrices shortens a limb that swings
/// fast, so such a clip gets more rows than it has frames, while there is room.
Result<std::vector<int>> rowsOfClips(const Rig& rig, const std::vector<Submesh>& mesh);

/// Returns the texels of a row for the reference pose, and then of the rows of each clip.
std::vector<glm::vec4> boneTexelsOf(const Rig& rig, std::span<const int> rows, const Axes& axes);

}  // namespace throng::inline exporters
