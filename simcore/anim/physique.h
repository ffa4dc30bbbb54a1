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

/// A skeleton as a body hangs together. Some files hang the legs from the spine, the arms from the
/// neck, or the feet from the root; here they hang where a person's do. Each pair is left, then
/// right, and is to be used only for a humanoid.
struct Physique {
  Physique() = default;
  explicit Physique(std::span<const Bone> bones);

  /// A bone, and then all that hangs from it.
  std::span<const Index> branchOf(Index bone) const {
    return std::span(order).subspan(ranks_[bone], sizes_[bone]);
  }

  bool isHumanoid = false;
  Index pelvis = noIndex;
  Index head = noIndex;
  std::vector<Index> spine, neck;  ///< From the lowest up.
  std::array<Limb, 2> arms, legs;
  float armLength = 0;  ///< In the reference pose.
  float legLength = 0;
  std::vector<Index> parents;
  std::vector<Index> order;  ///< Each bone comes before its branch.

 private:
  void findRoles(std::span<const Bone> bones);
  bool standsUpright(std::span<const Bone> bones);
  void rehang(std::span<const Bone> bones);
  /// False when the parents form a loop.
  bool sort();

  std::vector<std::size_t> ranks_, sizes_;
};

}  // namespace throng
