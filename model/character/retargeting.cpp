#include "model/character/retargeting.h"

#include "model/character/alignment.h"
#include "model/character/anatomy.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// Pairs the bones of two chains: the top ones with each other, and the rest in proportion.
void pairChains(std::vector<Index>& matches, std::span<const Index> own,
                std::span<const Index> theirs) {
  for (std::size_t index = 0; index < own.size() && !theirs.empty(); ++index) {
    matches[own[index]] = theirs[((index + 1) * theirs.size() - 1) / own.size()];
  }
}

void pairLimbs(std::vector<Index>& matches, const Limb& own, const Limb& theirs) {
  for (Index Limb::*joint : {&Limb::upper, &Limb::lower, &Limb::end, &Limb::extra}) {
    if (own.*joint != noIndex) {
      matches[own.*joint] = theirs.*joint;
    }
  }
}

void pairByRole(std::vector<Index>& matches, const MappedSkeleton& own, const HumanoidMap& theirs) {
  for (std::size_t bone = 0; bone < matches.size(); ++bone) {
    const BodyPart part = own.bones[bone].part;
    const bool isFinger = part == BodyPart::LeftHand || part == BodyPart::RightHand;
    matches[bone] = isFinger ? matches[bone] : noIndex;
  }
  matches[own.humanoid.pelvis] = theirs.pelvis;
  matches[own.humanoid.head] = theirs.head;
  pairChains(matches, own.humanoid.spine, theirs.spine);
  pairChains(matches, own.humanoid.neck, theirs.neck);
  for (const int side : {0, 1}) {
    pairLimbs(matches, own.humanoid.arms[side], theirs.arms[side]);
    pairLimbs(matches, own.humanoid.legs[side], theirs.legs[side]);
  }
}

float legLengthOf(const MappedSkeleton& build) {
  if (build.humanoid.isHumanoid) {
    return build.humanoid.legLength;
  }
  const Landmarks marks = landmarksOf(build.bones);
  const bool isWhole = marks.hasLegs() && marks.thighs[0] != noIndex;
  return isWhole ? std::max(1e-4F, glm::length(build.from(marks.thighs[0], marks.ankles[0]))) : 1;
}

/// Returns the offset from the pelvis bone to between the hip joints. Rigs put that bone at very
/// different heights.
Vec3 hipsOf(const MappedSkeleton& build) {
  const HumanoidMap& humanoid = build.humanoid;
  return humanoid.isHumanoid ? (build.from(humanoid.pelvis, humanoid.legs[0].upper) +
                                build.from(humanoid.pelvis, humanoid.legs[1].upper)) /
                                   2.0F
                             : Vec3(0);
}

void settleOnGround(std::span<const Bone> bones, SampledMotion& recording) {
  const Landmarks marks = landmarksOf(bones);
  if (!marks.hasLegs()) {
    return;
  }
  std::vector<float> heights;
  for (std::size_t first = 0; first < recording.keys.size(); first += bones.size()) {
    float lowest = INFINITY;
    for (const Index bone : {marks.toes[0], marks.toes[1], marks.ankles[0], marks.ankles[1]}) {
      lowest = std::min(lowest, recording.keys[first + bone].position.y - bones[bone].position.y);
    }
    heights.push_back(lowest);
  }
  // A runner is on the ground for over a third of the time.
  std::ranges::sort(heights);
  for (Joint& key : recording.keys) {
    key.position.y -= heights[heights.size() / 3];
  }
}

}  // namespace

SampledMotion retarget(std::span<const Bone> bones, std::vector<Index> namesakes,
                       const ImportedCharacter& source, std::size_t recording) {
  const MappedSkeleton own{bones};
  const MappedSkeleton theirs{source.bones};
  std::vector<Index> matches = std::move(namesakes);
  if (own.humanoid.isHumanoid && theirs.humanoid.isHumanoid) {
    pairByRole(matches, own, theirs.humanoid);
  }
  const SampledMotion& take = source.recordings[recording];
  const std::vector<Quat> swings = alignmentOf(own, theirs, matches, take, source.isCapture);
  const float scale = legLengthOf(own) / legLengthOf(theirs);
  const Index pelvis = own.humanoid.isHumanoid ? own.humanoid.pelvis : landmarksOf(bones).pelvis;
  const Vec3 toPelvis = hipsOf(theirs) * scale - hipsOf(own);

  SampledMotion result{take.name, take.duration};
  std::vector<Joint> pose(bones.size());  // Rotations are relative to the reference pose.
  for (std::size_t first = 0; first < take.keys.size(); first += source.bones.size()) {
    for (const Index bone : own.humanoid.order) {
      const Index parent = own.humanoid.parents[bone];
      pose[bone] = parent == noIndex ? Joint{.position = bones[bone].position}
                                     : pose[parent] * Joint{.position = own.from(parent, bone)};
      if (const Index match = matches[bone]; match != noIndex) {
        const Joint& key = take.keys[first + match];
        const Quat turn = key.rotation * glm::conjugate(source.bones[match].axes);
        pose[bone] = {turn * swings[bone], bone == pelvis ? key.position * scale + turn * toPelvis
                                                          : pose[bone].position};
      }
    }
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
      result.keys.push_back({pose[bone].rotation * bones[bone].axes, pose[bone].position});
    }
  }
  settleOnGround(bones, result);
  return result;
}

}  // namespace throng::inline model
