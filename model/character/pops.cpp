#include "model/character/pops.h"

#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

float degreesBetween(Quat from, Quat to) {
  return glm::degrees(glm::length(vectorOf(glm::conjugate(from) * to)));
}

/// One bone's rotation in each frame of a clip.
struct RotationTrack {
  RotationTrack(const Clip& clip, std::size_t bone, std::size_t bones) {
    for (std::size_t key = bone; key < clip.keys.size(); key += bones) {
      turns.push_back(clip.keys[key].rotation);
    }
    loops = clip.travels() && degreesBetween(turns.front(), turns.back()) < 0.5F;
  }

  /// The number of frames at which a run of four can start.
  std::size_t runs() const { return turns.size() < 4 ? 0 : turns.size() - (loops ? 1 : 3); }
  Quat& at(std::size_t frame) { return turns[loops ? frame % (turns.size() - 1) : frame]; }

  float popFrom(std::size_t frame) {
    const float before = degreesBetween(at(frame), at(frame + 1));
    const float step = degreesBetween(at(frame + 1), at(frame + 2));
    return std::max(step - std::max(before, degreesBetween(at(frame + 2), at(frame + 3))),
                    std::min(before, step) - degreesBetween(at(frame), at(frame + 2)));
  }

  std::vector<Quat> turns;
  bool loops;
};

}  // namespace

float largestPopOf(const Rig& rig, const Clip& clip) {
  float largest = 0;
  for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
    RotationTrack track(clip, bone, rig.bones.size());
    for (std::size_t frame = 0; frame < track.runs() && rig.bones[bone].role != BoneRole::None;
         ++frame) {
      largest = std::max(largest, track.popFrom(frame));
    }
  }
  return largest;
}

void smoothPops(const Rig& rig, Clip& clip) {
  constexpr float harmless = 15;
  constexpr int passes = 6;
  const std::size_t bones = rig.bones.size();
  for (std::size_t bone = 0; bone < bones; ++bone) {
    RotationTrack track(clip, bone, bones);
    for (int pass = 0; pass < passes && rig.bones[bone].role != BoneRole::None; ++pass) {
      for (std::size_t frame = 0; frame < track.runs(); ++frame) {
        for (std::size_t middle = frame + 1; middle < frame + 3 && track.popFrom(frame) > harmless;
             ++middle) {
          track.at(middle) = blended(
              track.at(middle), blended(track.at(middle - 1), track.at(middle + 1), 0.5F), 0.4F);
        }
      }
    }
    for (std::size_t frame = 0; frame < track.turns.size(); ++frame) {
      Quat& key = clip.keys[frame * bones + bone].rotation;
      key = track.at(frame) * std::copysign(1.0F, glm::dot(key, track.at(frame)));
    }
  }
}

}  // namespace throng::inline model
