#pragma once

#include "model/import/imported_character.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {

/// A skeleton and its humanoid map.
struct MappedSkeleton {
  std::span<const Bone> bones;
  HumanoidMap humanoid{bones};

  Vec3 from(Index bone, Index other) const { return bones[other].position - bones[bone].position; }
};

/// Returns the rotation of each bone of `own` from its reference pose to the other skeleton's.
/// `matches` gives each bone's counterpart. With a `take` of the other skeleton, that one's
/// reference pose is not trusted to be a standing one.
std::vector<Quat> alignmentOf(const MappedSkeleton& own, const MappedSkeleton& theirs,
                              std::span<const Index> matches, const SampledMotion* take);

}  // namespace throng::inline model
