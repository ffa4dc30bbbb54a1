#include "model/character/short_steps.h"

#include "model/character/anatomy.h"
#include "model/character/legs.h"

namespace throng::inline model {
namespace {

constexpr float lengthShare = 0.45F;
constexpr float liftShare = 0.7F;

std::vector<Joint> meanPoseOf(const Clip& clip, std::size_t bones) {
  std::vector<Joint> mean(bones, {Quat(0, 0, 0, 0)});
  const float share = static_cast<float>(bones) / static_cast<float>(clip.keys.size());
  for (std::size_t key = 0; key < clip.keys.size(); ++key) {
    mean[key % bones].rotation += clip.keys[key].rotation * share;
    mean[key % bones].position += clip.keys[key].position * share;
  }
  return mean;
}

Clip twinOf(const Rig& rig, const HumanoidMap& humanoid, const Clip& clip) {
  const Landmarks marks = landmarksOf(rig.bones);
  const std::size_t bones = rig.bones.size();
  const std::vector<Joint> mean = meanPoseOf(clip, bones);
  const Vec3 ahead = atHeight(glm::normalize(clip.velocity), 0);
  Clip twin = clip;
  twin.name.clear();
  twin.longSteps = noIndex;
  twin.slowSteps = noIndex;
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
      const Quat turn =
          glm::slerp(Quat(1, 0, 0, 0), before[marks.ankles[side]].rotation, liftShare);
      placeFoot(rig, humanoid, frame, side,
                {turn, ball - turn * (toe.position - rig.bones[marks.ankles[side]].position)});
    }
  }
  return twin;
}

}  // namespace

void addShortSteps(Rig& rig) {
  const HumanoidMap humanoid(rig.bones);
  if (!hasJointedLegs(humanoid)) {
    return;
  }
  const auto isFinite = [](const Joint& key) { return std::isfinite(glm::length(key.rotation)); };
  for (std::size_t index = 0; index < rig.clips.size(); ++index) {
    const Clip& clip = rig.clips[index];
    if (clip.name.empty() || clip.shortSteps != noIndex || !isGait(rig, clip) ||
        std::ranges::count(rig.clips, static_cast<Index>(index), &Clip::longSteps) > 0) {
      continue;
    }
    if (Clip twin = twinOf(rig, humanoid, clip); std::ranges::all_of(twin.keys, isFinite)) {
      rig.clips[index].shortSteps = static_cast<Index>(rig.clips.size());
      rig.clips.push_back(std::move(twin));
    }
  }
}

}  // namespace throng::inline model
