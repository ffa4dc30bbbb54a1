#include "model/character/legs.h"

#include <algorithm>

#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {

std::vector<Joint> inModelSpace(const Rig& rig, const Joint* frame) {
  std::vector<Joint> joints(frame, frame + rig.bones.size());
  for (std::size_t bone = 0; bone < joints.size(); ++bone) {
    if (const Index parent = rig.bones[bone].parent; parent != noIndex) {
      joints[bone] = joints[parent] * frame[bone];
    }
  }
  return joints;
}

bool hasJointedLegs(const HumanoidMap& humanoid) {
  return std::ranges::all_of(humanoid.legs, [&](const Limb& leg) {
    return std::min({leg.upper, leg.lower, leg.end}) != noIndex &&
           std::ranges::count(humanoid.branchOf(leg.lower), leg.end) > 0;
  });
}

void reachWithLeg(const HumanoidMap& humanoid, std::span<Joint> pose, int side, const Joint& foot) {
  const Limb& leg = humanoid.legs[side];
  const Vec3 hip = pose[leg.upper].position;
  const Vec3 thigh = pose[leg.lower].position - hip;
  const Vec3 shin = pose[leg.end].position - pose[leg.lower].position;
  const Vec3 along = unitOr(foot.position - hip, -upward);
  const float length = glm::length(thigh) + glm::length(shin);
  const float folded = std::abs(glm::length(thigh) - glm::length(shin));
  const float reach = std::clamp(glm::distance(foot.position, hip), glm::mix(folded, length, 0.02F),
                                 0.9999F * length);
  // A leg that is nearly straight bends about the thigh's own axis.
  const Vec3 hinge = glm::cross(thigh, shin) +
                     pose[leg.upper].rotation * Vec3(0.2F * glm::dot(thigh, thigh), 0, 0);
  const Vec3 kneeward = unitOr(glm::cross(along, hinge), forward);
  const float down = (glm::dot(thigh, thigh) - glm::dot(shin, shin) + square(reach)) / (2 * reach);
  const Vec3 newThigh =
      along * down + kneeward * std::sqrt(std::max(0.0F, glm::dot(thigh, thigh) - square(down)));
  const auto turnBranch = [&](Index top, Quat turn) {
    const Vec3 pivot = pose[top].position;
    for (const Index bone : humanoid.branchOf(top)) {
      pose[bone] = {turn * pose[bone].rotation, pivot + turn * (pose[bone].position - pivot)};
    }
  };
  turnBranch(leg.upper, turnBetween(thigh, newThigh));
  turnBranch(leg.lower, turnBetween(pose[leg.end].position - pose[leg.lower].position,
                                    along * reach - newThigh));
  turnBranch(leg.end, foot.rotation * glm::conjugate(pose[leg.end].rotation));
}

void placeFoot(const Rig& rig, const HumanoidMap& humanoid, Joint* frame, int side,
               const Joint& foot) {
  std::vector<Joint> pose = inModelSpace(rig, frame);
  reachWithLeg(humanoid, pose, side, foot);
  for (const Index bone : humanoid.branchOf(humanoid.legs[side].upper)) {
    const Index parent = rig.bones[bone].parent;
    frame[bone] = parent == noIndex ? pose[bone] : relativeTo(pose[parent], pose[bone]);
  }
}

}  // namespace throng::inline model
