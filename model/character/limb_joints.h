#pragma once

#include <optional>

#include "model/character/anatomy.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {

/// Bones from the trunk outward.
using Chain = std::vector<Index>;

/// Returns the longest chain that starts at a bone. It passes over ignored bones.
Chain longestChainFrom(std::span<const Bone> bones, Index top);
float lengthOf(std::span<const Bone> bones, std::span<const Index> chain);

/// Picks the three joints of an arm or a leg from a chain that may also hold a collar bone, twist
/// bones, or several bones for one segment. They are the three that make two straight segments of
/// much the same length, which holds in any pose. With `endsAtLast`, the chain's last bone is known
/// to be the hand or the foot. `twin` is the other side's chain, if that is known.
std::optional<Limb> findLimbJoints(std::span<const Bone> bones, const RigHints& hints,
                                   const Chain& chain, bool endsAtLast, const Chain& twin = {});

}  // namespace throng::inline model
