#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

/// Retargets another skeleton's motion onto `bones`. Both must have been through `standUp`. Between
/// humanoids, bones are paired by their roles, and `namesakes` is used only for the fingers.
SampledMotion retarget(std::span<const Bone> bones, std::vector<Index> namesakes,
                       const ImportedCharacter& source, std::size_t recording);

}  // namespace throng::inline model
