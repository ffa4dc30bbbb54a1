#pragma once

#include "simcore/anim/rig.h"

namespace throng {

/// Sets each bone's part, its role and whether it is a detail. A bone whose name says nothing is of
/// its parent's part, and one whose name gives no side is on the side where it lies.
void findBodyParts(std::vector<Bone>& bones, std::span<const PartStart> corrections = {});

/// Whether a bone's plain name matches a regular expression, which must be a literal.
bool says(const Bone& bone, const char* pattern);

/// The bones that a skeleton is measured by. Each pair is left, then right.
struct Landmarks {
  Index pelvis = 0;
  Index head = noIndex;
  std::array<Index, 2> thighs{noIndex, noIndex};
  std::array<Index, 2> ankles{noIndex, noIndex};
  std::array<Index, 2> toes{noIndex, noIndex};  ///< The ankles, where there are none.
  std::array<Index, 2> hands{noIndex, noIndex};

  bool hasLegs() const { return ankles[0] != noIndex && ankles[1] != noIndex; }
};

/// The bones must have their parts.
Landmarks landmarksOf(std::span<const Bone> bones);

}  // namespace throng
