#pragma once

#include "exporters/gltf/gltf_file.h"
#include "model/geometry/skin.h"
#include "simcore/anim/outfit.h"
#include "simcore/anim/poser.h"
#include "simcore/anim/repertoire.h"

namespace throng {

/// A bone's node relative to its parent's, from the skinning matrices of a pose.
Joint localJointOf(const Rig& rig, std::span<const BoneMatrix> pose, Index bone);

/// Adds a skeleton and its skinned mesh under `parent`, and gives the node of each bone.
/// `joints` are local.
std::vector<int> addFigure(GltfFile& file, int parent, const Rig& rig,
                           std::span<const Joint> joints, const std::vector<Patch>& patches,
                           const Outfit& outfit);

/// `boneNode` is that of the socket's bone.
void addProp(GltfFile& file, int boneNode, const Rig& rig, const WornProp& prop,
             const std::vector<Patch>& patches, const Outfit& outfit);

}  // namespace throng
