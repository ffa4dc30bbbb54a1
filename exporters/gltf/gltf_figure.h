#pragma once

#include "exporters/gltf/gltf_file.h"
#include "model/geometry/skin.h"
#include "simcore/anim/anim_set.h"
#include "simcore/anim/pose_blender.h"

namespace throng::inline exporters {

/// Returns the transform of a bone's node relative to its parent, from a pose's skinning matrices.
Joint localJointOf(const Rig& rig, std::span<const BoneMatrix> pose, Index bone);

/// Adds a skeleton under `parent`, with a skinned mesh unless that is -1, and returns the node of
/// each bone. `joints` are relative to their parents.
std::vector<int> addFigure(GltfFile& file, int parent, const Rig& rig,
                           std::span<const Joint> joints, int mesh);

/// Adds a prop's mesh under `boneNode`, which is the node of its socket's bone.
void addProp(GltfFile& file, int boneNode, const Rig& rig, const WornProp& prop, int mesh);

}  // namespace throng::inline exporters
