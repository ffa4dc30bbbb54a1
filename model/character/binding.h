#pragma once

#include "model/character/placement.h"
#include "simcore/base/result.h"

namespace throng {

/// For each of `bones`, the one of `others` that has its name, or `noIndex`. Case, a namespace, and
/// a prefix that most of a skeleton's names share are ignored. It fails when two fit equally.
Result<std::vector<Index>> matchBones(std::span<const Bone> bones, std::span<const Bone> others);

/// One of another file's recordings, played by `bones`. `placement` is what stood those up.
Result<Recording> bindRecording(std::span<const Bone> bones, const Placement& placement,
                                const Puppet& source, std::size_t recording);

}  // namespace throng
