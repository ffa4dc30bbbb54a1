#include "model/character/legs.h"

#include <algorithm>

namespace throng::inline model {
namespace {

bool isJointed(const Rig& rig, Index ankle) {
  const Index knee = rig.bones[ankle].parent;
  const Index hip = knee == noIndex ? noIndex : rig.bones[knee].parent;
  return hip != noIndex && rig.bones[hip].part == rig.bones[ankle].part;
}

}  // namespace

std::vector<Joint> inModelSpace(const Rig& rig, const Joint* frame) {
  std::vector<Joint> joints(frame, frame + rig.bones.size());
  for (std::size_t bone = 0; bone < joints.size(); ++bone) {
    if (const Index parent = rig.bones[bone].parent; parent != noIndex) {
      joints[bone] = joints[parent] * frame[bone];
    }
  }
  return joints;
}

bool hasJointedLegs(const Rig& rig, const Landmarks& marks) {
  return marks.hasLegs() && isJointed(rig, marks.ankles[0]) && isJointed(rig, marks.ankles[1]);
}

void placeFoot(const Rig& rig, Joint* frame, Index ankle, const Joint& foot) {
  const Index knee = rig.bones[ankle].parent;
  const Index hip = rig.bones[knee].parent;
  const std::vector<Joint> pose = inModelSpace(rig, frame);
  const Vec3 thigh = pose[knee].position - pose[hip].position;
  const Vec3 shin = pose[ankle].position - pose[knee].position;
  const Vec3 along = glm::normalize(foot.position - pose[hip].position);
  const float reach = std::min(glm::distance(foot.position, pose[hip].position),
                               0.9999F * (glm::length(thigh) + glm::length(shin)));
  const Vec3 kneeward =
      glm::normalize(glm::cross(along, glm::cross(thigh, shin) + Vec3(1e-4F, 0, 0)));
  const float down = (glm::dot(thigh, thigh) - glm::dot(shin, shin) + square(reach)) / (2 * reach);
  const Vec3 newThigh =
      along * down + kneeward * std::sqrt(std::max(0.0F, glm::dot(thigh, thigh) - square(down)));
  const Quat upper = Quat(thigh, newThigh) * pose[hip].rotation;
  const Quat lower = Quat(shin, along * reach - newThigh) * pose[knee].rotation;
  frame[hip].rotation = frame[hip].rotation * glm::conjugate(pose[hip].rotation) * upper;
  frame[knee].rotation = glm::conjugate(upper) * lower;
  frame[ankle].rotation = glm::conjugate(lower) * foot.rotation;
}

}  // namespace throng::inline model
