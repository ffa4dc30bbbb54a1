#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Sets each bone's part, role and `isMinor`. A bone with an unrecognised name takes its parent's
/// part, and one whose name gives no side takes the side where it lies.
void findBodyParts(std::vector<Bone>& bones, std::span<const BodyPartRoot> corrections = {});

/// Whether a bone's plain name matches a regular expression, which must be a string literal.
bool says(const Bone& bone, const char* pattern);

/// The bones that a skeleton is measured by. Each pair is left, then right.
struct Landmarks {
  Index pelvis = 0;
  Index head = noIndex;
  std::array<Index, 2> thighs{noIndex, noIndex};
  std::array<Index, 2> ankles{noIndex, noIndex};
  std::array<Index, 2> toes{noIndex, noIndex};  ///< The ankles, if there are no toe bones.
  std::array<Index, 2> hands{noIndex, noIndex};

  bool hasLegs() const { return ankles[0] != noIndex && ankles[1] != noIndex; }
};

/// Finds the landmarks. The bones must already have their body parts.
Landmarks landmarksOf(std::span<const Bone> bones);

}  // namespace throng::inline model
