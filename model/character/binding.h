#pragma once

#include "model/character/placement.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Returns, for each of `bones`, the bone of `others` with its name, or `noIndex`. Ignores case, a
/// namespace, and a prefix that most of a skeleton's names share. Fails if two bones fit equally.
Result<std::vector<Index>> matchBones(std::span<const Bone> bones, std::span<const Bone> others);

/// Whether a file has another skeleton than `bones`, so that its motions cannot play as they are.
bool isRetargeted(std::span<const Bone> bones, const ImportedCharacter& source);

/// Returns a file with only one of its takes, after `standUp`.
ImportedCharacter standingTake(const ImportedCharacter& source, std::size_t recording,
                               std::span<const BodyPartRoot> corrections);

/// Adapts a motion from another file to `bones`. `placement` is what `standUp` did to them, and
/// `corrections` are for the other file's skeleton.
Result<SampledMotion> bindMotion(std::span<const Bone> bones, const Placement& placement,
                                 const ImportedCharacter& source, std::size_t recording,
                                 std::span<const BodyPartRoot> corrections = {});

}  // namespace throng::inline model
