#include "simcore/anim/post_process/body_pose.h"

namespace throng {

Joint BodyPose::localIn(const Joints& pose, Index bone) const {
  const Index parent = humanoid.parents[bone];
  return parent == noIndex ? pose[bone] : relativeTo(pose[parent], pose[bone]);
}

void BodyPose::setLocal(Index bone, const Joint& local) const {
  const Index parent = humanoid.parents[bone];
  joints[bone] = parent == noIndex ? local : joints[parent] * local;
}

Vec3 BodyPose::pointOn(Index bone, Vec3 point) const {
  return joints[bone].position + joints[bone].rotation * (point - rig.bones[bone].position);
}

void BodyPose::turn(Index bone, Quat by, Vec3 pivot) const {
  const glm::mat3 matrix = glm::mat3_cast(by);
  for (const Index part : humanoid.branchOf(bone)) {
    joints[part] = {by * joints[part].rotation, pivot + matrix * (joints[part].position - pivot)};
  }
}

void BodyPose::move(Index bone, Vec3 by) const {
  for (const Index part : humanoid.branchOf(bone)) {
    joints[part].position += by;
  }
}

void BodyPose::spread(std::span<const Index> bones, Vec3 turnVector) const {
  const Quat part = turnOf(turnVector / std::max(1.0F, static_cast<float>(bones.size())));
  for (const Index bone : bones) {
    turn(bone, part);
  }
}

float BodyPose::lengthOf(const Limb& limb) const {
  return glm::distance(joints[limb.upper].position, joints[limb.lower].position) +
         glm::distance(joints[limb.lower].position, joints[limb.end].position);
}

Vec3 BodyPose::palmOf(int side) const {
  const Limb& arm = humanoid.arms[side];
  const Vec3 wrist = rig.bones[arm.end].position;
  const Vec3 along = glm::normalize(wrist - rig.bones[arm.lower].position);
  return pointOn(arm.end, wrist + along * (0.14F * humanoid.armLength));
}

void BodyPose::placePalm(int side, Vec3 target) const {
  const Joint& hand = joints[humanoid.arms[side].end];
  bend(humanoid.arms[side], {hand.rotation, hand.position + target - palmOf(side)}, -forward);
}

void BodyPose::placeFeet(const Feet& targets) const {
  for (const int side : {0, 1}) {
    bend(humanoid.legs[side], targets[side], forward);
  }
}

Vec3 BodyPose::eyes() const {
  const Vec3 head = rig.bones[humanoid.head].position;
  const float size = std::max(rig.height - head.y, 0.05F * rig.height);
  return pointOn(humanoid.head, head + Vec3(0, 0.45F, 0.45F) * size);
}

void BodyPose::bend(const Limb& limb, const Joint& target, Vec3 outward) const {
  const Vec3 start = joints[limb.upper].position;
  const Vec3 upper = joints[limb.lower].position - start;
  const Vec3 whole = joints[limb.end].position - start;
  const float first = glm::length(upper);
  const float second = glm::distance(upper, whole);
  const Vec3 axis = unitOr(whole, -upward);
  const auto across = [&](Vec3 vector) { return vector - axis * glm::dot(vector, axis); };

  // The limb keeps its direction of bend, unless it is almost straight or bent the wrong way.
  const Vec3 natural = unitOr(across(joints[limb.upper].rotation * outward), forward);
  Vec3 bulge = across(upper);
  bulge += natural * (0.03F * first - std::min(0.0F, glm::dot(bulge, natural)));

  const Vec3 along = unitOr(target.position - start, axis);
  const float reach = std::max(std::min(glm::distance(target.position, start), first + second),
                               std::abs(first - second) + 1e-5F);
  const float down = (square(first) - square(second) + square(reach)) / (2 * reach);
  const float out = std::sqrt(std::max(0.0F, square(first) - square(down)));
  const Quat swing = turnBetween(axis, along);
  const Vec3 middle = along * down + swing * unitOr(bulge, natural) * out;
  turn(limb.upper, turnBetween(swing * upper, middle) * swing);
  turn(limb.lower, turnBetween(joints[limb.end].position - joints[limb.lower].position,
                               along * reach - middle));
  turn(limb.end, glm::normalize(target.rotation * glm::conjugate(joints[limb.end].rotation)));
}

}  // namespace throng
