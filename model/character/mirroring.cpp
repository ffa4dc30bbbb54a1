#include "model/character/mirroring.h"

#include "model/character/anatomy.h"
#include "model/character/neutral_pose.h"

namespace throng::inline model {
namespace {

Vec3 reflected(Vec3 vector) {
  return {-vector.x, vector.y, vector.z};
}

Quat reflected(Quat turn) {
  return {turn.w, turn.x, -turn.y, -turn.z};
}

/// Returns each bone's twin on the other side, which for a bone of the trunk is itself.
std::vector<Index> twinsOf(std::span<const Bone> bones) {
  std::vector<Index> twins;
  for (const Bone& bone : bones) {
    const bool isOfLimb = bone.part >= BodyPart::LeftArm && bone.role != BoneRole::None;
    const auto misfitOf = [&](const Bone& other) {
      const bool isSameJoint =
          other.role == bone.role && isOnTheRight(other.part) != isOnTheRight(bone.part);
      const bool hasTwinParent =
          other.parent == (bone.parent == noIndex ? noIndex : twins[bone.parent]);
      return std::tuple(isOfLimb ? !isSameJoint : !hasTwinParent,
                        glm::distance(reflected(bone.position), other.position), &other != &bone);
    };
    const bool isOfTrunk = !isOfLimb && bone.role != BoneRole::None;
    const Bone& twin = isOfTrunk ? bone : *std::ranges::min_element(bones, {}, misfitOf);
    twins.push_back(static_cast<Index>(&twin - bones.data()));
  }
  return twins;
}

}  // namespace

SampledMotion mirrored(std::span<const Bone> bones, const SampledMotion& motion) {
  const HumanoidMap humanoid(bones);
  const std::vector<Index> twins = twinsOf(bones);
  // A reference pose need not be symmetric, and the neutral pose is.
  std::vector<Quat> toNeutral(bones.size(), Quat(1, 0, 0, 0));
  if (humanoid.isHumanoid) {
    const std::vector<Quat> neutral = neutralPoseOf(bones, humanoid);
    for (const Index bone : humanoid.order) {
      const Index parent = humanoid.parents[bone];
      toNeutral[bone] = bones[bone].role != BoneRole::None
                            ? neutral[bone] * glm::conjugate(bones[bone].axes)
                            : toNeutral[parent == noIndex ? bone : parent];
    }
  }
  SampledMotion result = motion;
  for (std::size_t first = 0; first < motion.keys.size(); first += bones.size()) {
    const Joint* from = &motion.keys[first];
    Joint* to = &result.keys[first];
    const auto placeByParent = [&](const Joint* frame, Index bone) {
      const Index parent = humanoid.parents[bone];
      return parent == noIndex ? bones[bone].position
                               : frame[parent].position +
                                     frame[parent].rotation * glm::conjugate(bones[parent].axes) *
                                         (bones[bone].position - bones[parent].position);
    };
    for (const Index bone : humanoid.order) {
      const Index twin = twins[bone];
      const Quat turn = from[twin].rotation * glm::conjugate(toNeutral[twin] * bones[twin].axes);
      to[bone] = {
          reflected(turn) * toNeutral[bone] * bones[bone].axes,
          placeByParent(to, bone) + reflected(from[twin].position - placeByParent(from, twin))};
    }
  }
  return result;
}

}  // namespace throng::inline model
