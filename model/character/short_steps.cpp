#include "model/character/short_steps.h"

#include "model/character/anatomy.h"

namespace throng {
namespace {

constexpr float lengthShare = 0.45F;
constexpr float liftShare = 0.7F;
const Quat noTurn(1, 0, 0, 0);

std::vector<Joint> inModelSpace(const Rig& rig, const Joint* frame) {
  std::vector<Joint> joints(frame, frame + rig.bones.size());
  for (std::size_t bone = 0; bone < joints.size(); ++bone) {
    if (const Index parent = rig.bones[bone].parent; parent != noIndex) {
      joints[bone] = {joints[parent].rotation * frame[bone].rotation,
                      joints[parent].position + joints[parent].rotation * frame[bone].position};
    }
  }
  return joints;
}

std::vector<Joint> meanPoseOf(const Clip& clip, std::size_t bones) {
  std::vector<Joint> mean(bones, {Quat(0, 0, 0, 0)});
  const float share = static_cast<float>(bones) / static_cast<float>(clip.keys.size());
  for (std::size_t key = 0; key < clip.keys.size(); ++key) {
    mean[key % bones].rotation += clip.keys[key].rotation * share;
    mean[key % bones].position += clip.keys[key].position * share;
  }
  return mean;
}

/// Bends a leg, in the plane that it is bent in already, to put its foot somewhere else.
void placeFoot(const Rig& rig, Joint* frame, Index ankle, const Joint& foot) {
  const Index knee = rig.bones[ankle].parent;
  const Index hip = rig.bones[knee].parent;
  const std::vector<Joint> pose = inModelSpace(rig, frame);
  const Vec3 thigh = pose[knee].position - pose[hip].position;
  const Vec3 shin = pose[ankle].position - pose[knee].position;
  const Vec3 along = glm::normalize(foot.position - pose[hip].position);
  const float reach = std::min(glm::distance(foot.position, pose[hip].position),
                               0.9999F * (glm::length(thigh) + glm::length(shin)));
  const Vec3 forward =
      glm::normalize(glm::cross(along, glm::cross(thigh, shin) + Vec3(1e-4F, 0, 0)));
  const float down = (glm::dot(thigh, thigh) - glm::dot(shin, shin) + square(reach)) / (2 * reach);
  const Vec3 newThigh =
      along * down + forward * std::sqrt(std::max(0.0F, glm::dot(thigh, thigh) - square(down)));
  const Quat upper = Quat(thigh, newThigh) * pose[hip].rotation;
  const Quat lower = Quat(shin, along * reach - newThigh) * pose[knee].rotation;
  frame[hip].rotation = frame[hip].rotation * glm::conjugate(pose[hip].rotation) * upper;
  frame[knee].rotation = glm::conjugate(upper) * lower;
  frame[ankle].rotation = glm::conjugate(lower) * foot.rotation;
}

Clip twinOf(const Rig& rig, const Landmarks& marks, const Clip& clip) {
  const std::size_t bones = rig.bones.size();
  const std::vector<Joint> mean = meanPoseOf(clip, bones);
  const Vec3 ahead = atHeight(glm::normalize(clip.velocity), 0);
  Clip twin = clip;
  twin.name.clear();
  twin.velocity *= lengthShare;
  for (std::size_t first = 0; first < clip.keys.size(); first += bones) {
    Joint* frame = &twin.keys[first];
    const std::vector<Joint> before = inModelSpace(rig, frame);
    for (std::size_t bone = 0; bone < bones; ++bone) {
      frame[bone] = {
          glm::slerp(glm::normalize(mean[bone].rotation), frame[bone].rotation, lengthShare),
          glm::mix(mean[bone].position, frame[bone].position, lengthShare)};
    }
    for (const int side : {0, 1}) {
      const Bone& toe = rig.bones[marks.toes[side]];
      Vec3 ball = before[marks.toes[side]].position;
      ball -= ahead * (glm::dot(ball - toe.position, ahead) * (1 - lengthShare));
      ball.y = glm::mix(toe.position.y, ball.y, liftShare);
      const Quat turn = glm::slerp(noTurn, before[marks.ankles[side]].rotation, liftShare);
      placeFoot(rig, frame, marks.ankles[side],
                {turn, ball - turn * (toe.position - rig.bones[marks.ankles[side]].position)});
    }
  }
  return twin;
}

bool isJointed(const Rig& rig, Index ankle) {
  const Index knee = rig.bones[ankle].parent;
  const Index hip = knee == noIndex ? noIndex : rig.bones[knee].parent;
  return hip != noIndex && rig.bones[hip].part == rig.bones[ankle].part;
}

}  // namespace

void addShortSteps(Rig& rig) {
  const Landmarks marks = landmarksOf(rig.bones);
  if (!marks.hasLegs() || !isJointed(rig, marks.ankles[0]) || !isJointed(rig, marks.ankles[1])) {
    return;
  }
  const auto isFinite = [](const Joint& key) { return std::isfinite(glm::length(key.rotation)); };
  for (std::size_t index = 0; index < rig.clips.size(); ++index) {
    const Clip& clip = rig.clips[index];
    if (clip.name.empty() || clip.shortSteps != noIndex || clip.speed() < 0.2F * rig.height) {
      continue;
    }
    if (Clip twin = twinOf(rig, marks, clip); std::ranges::all_of(twin.keys, isFinite)) {
      rig.clips[index].shortSteps = static_cast<Index>(rig.clips.size());
      rig.clips.push_back(std::move(twin));
    }
  }
}

}  // namespace throng
