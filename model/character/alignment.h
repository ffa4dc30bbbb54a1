#pragma once

#include "model/import/puppet.h"
#include "simcore/anim/physique.h"

namespace throng {

/// A skeleton, and how it hangs together.
struct Build {
  std::span<const Bone> bones;
  Physique physique{bones};

  Vec3 from(Index bone, Index other) const { return bones[other].position - bones[bone].position; }
};

/// For each bone of `own`, the turn that takes it from its reference pose to the other skeleton's.
/// `matches` gives each one's partner, and `take` is a recording of the other.
std::vector<Quat> alignmentOf(const Build& own, const Build& theirs, std::span<const Index> matches,
                              const Recording& take, bool isCapture);

}  // namespace throng
