#pragma once

#include "simcore/anim/rig.h"

namespace throng::inline model {

/// What a file's skin and takes say about a bone.
struct BoneHint {
  bool isInert = false;  ///< It moves no skin, or in a file of clips, is a tip that never turns.
  bool isLoose = false;  ///< It drifts from its parent, as a pelvis or an IK control does.
  bool isStiff = false;  ///< It never bends the chain that it is in, as a twist bone does not.
  bool bends = false;    ///< It is known to bend that chain.
};

/// What is known of a skeleton beyond its names and its shape.
struct RigHints {
  std::span<const BodyPartRoot> corrections;
  std::vector<BoneHint> bones;  ///< It may be empty.
  bool hasSkin = false;

  BoneHint of(Index bone) const { return bone < std::ssize(bones) ? bones[bone] : BoneHint(); }
};

/// Sets each bone's part, role and `isMinor`. A bone with an unrecognised name takes its parent's
/// part, and one whose name gives no side takes the side where it lies. If that makes no humanoid
/// and the skeleton's shape does, the shape decides. IK controls are ignored.
void findBodyParts(std::vector<Bone>& bones, const RigHints& hints = {});

/// Returns a bone's ancestors, the nearest first.
std::vector<Index> ancestorsOf(std::span<const Bone> bones, Index bone);
/// Whether a bone is `top` or one of its descendants.
bool isWithinBranch(std::span<const Bone> bones, Index bone, Index top);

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
