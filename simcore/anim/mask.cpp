#include "simcore/anim/mask.h"

namespace throng {
namespace {

void addBranch(std::vector<float>& weights, Index start, const BlendTarget& target,
               const Rig& rig) {
  if (start == noIndex) {
    return;
  }
  std::vector<float> levels(rig.bones.size(), 0);
  levels[start] = 1;
  for (Index bone = start; bone < std::ssize(rig.bones); ++bone) {
    if (const Index parent = rig.bones[bone].parent; parent >= start && levels[parent] > 0) {
      levels[bone] = levels[parent] + 1;
    }
    weights[bone] = std::max(weights[bone], std::min(1.0F, levels[bone] * target.perBoneIncrease));
  }
}

}  // namespace

std::vector<float> weightsOf(const AnimMask& mask, const Rig& rig, Index firstStart) {
  std::vector<float> weights;
  weights.reserve(rig.bones.size());
  for (const Bone& bone : rig.bones) {
    weights.push_back(std::ranges::count(mask.bodyParts, bone.part) > 0 ? 1 : 0);
  }
  for (const BlendTarget& target : mask.blendTargets) {
    const bool isMoved = firstStart != noIndex && &target == mask.blendTargets.data();
    addBranch(weights, isMoved ? firstStart : rig.findBone(target.startBone), target, rig);
  }
  for (const BoneWeight& entry : mask.boneWeights) {
    if (const Index bone = rig.findBone(entry.bone); bone != noIndex) {
      weights[bone] = entry.weight;
    }
  }
  return weights;
}

}  // namespace throng
