#pragma once

#include <array>

#include "simcore/anim/rig.h"

namespace throng {

/// An arm or a leg.
struct Limb {
  Index upper = noIndex;
  Index lower = noIndex;
  Index end = noIndex;    ///< The hand or the foot.
  Index extra = noIndex;  ///< The collar bone or the toe, if there is one.
};

/// Maps a skeleton's bones to a standard humanoid hierarchy. Some files parent the legs to the
/// spine, the arms to the neck, or the feet to the root; here they have their anatomical parents.
/// Each pair is left, then right, and is valid only for a humanoid.
struct HumanoidMap {
  HumanoidMap() = default;
  explicit HumanoidMap(std::span<const Bone> bones);

  /// Returns a bone, followed by all its descendants.
  std::span<const Index> branchOf(Index bone) const {
    return std::span(order).subspan(ranks_[bone], sizes_[bone]);
  }

  bool isHumanoid = false;
  Index pelvis = noIndex;
  Index head = noIndex;
  std::vector<Index> spine, neck;  ///< Lowest bone first.
  std::array<Limb, 2> arms, legs;
  float armLength = 0;  ///< Measured in the reference pose.
  float legLength = 0;
  std::vector<Index> parents;
  std::vector<Index> order;  ///< Depth first: each bone comes before its descendants.

 private:
  void findRoles(std::span<const Bone> bones);
  bool standsUpright(std::span<const Bone> bones);
  void reparent(std::span<const Bone> bones);
  /// Fills `order`. Returns false if the parents form a cycle.
  bool sort();

  std::vector<std::size_t> ranks_, sizes_;
};

}  // namespace throng
