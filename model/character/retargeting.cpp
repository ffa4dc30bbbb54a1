#include "model/character/retargeting.h"

#include "model/character/alignment.h"
#include "model/character/anatomy.h"
#include "model/character/frames.h"
#include "model/character/legs.h"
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

/// Returns how far the lowest part of a foot is above where it is in the reference pose.
float clearanceIn(const Joint* frame, std::span<const Bone> bones, const Landmarks& marks) {
  float lowest = INFINITY;
  for (const Index bone : {marks.toes[0], marks.toes[1], marks.ankles[0], marks.ankles[1]}) {
    lowest = std::min(lowest, frame[bone].position.y - bones[bone].position.y);
  }
  return lowest;
}

/// Raises or lowers `motion` so that its feet are as far off the ground as those of the take that
/// it was made from. Where that ground is not known, it is where the feet most often are.
void settleOnGround(std::span<const Bone> bones, SampledMotion& motion,
                    const ImportedCharacter& source, const SampledMotion& take, float scale) {
  const Landmarks marks = landmarksOf(bones);
  const Landmarks theirMarks = landmarksOf(source.bones);
  if (!marks.hasLegs()) {
    return;
  }
  const bool knowsGround = source.hasStandingRest() && theirMarks.hasLegs();
  std::vector<float> heights;
  for (const Joint* frame : distinctFramesOf(motion, bones.size())) {
    const auto number = static_cast<std::size_t>(frame - motion.keys.data()) / bones.size();
    const Joint* theirs = &take.keys[number * source.bones.size()];
    heights.push_back(clearanceIn(frame, bones, marks) -
                      (knowsGround ? scale * clearanceIn(theirs, source.bones, theirMarks) : 0));
  }
  // A runner is on the ground for over a third of the time.
  std::ranges::sort(heights);
  for (Joint& key : motion.keys) {
    key.position.y -= heights[heights.size() / 3];
  }
}

/// Hands the forearm whatever twist is more than a wrist's skin can take. Captures often put all of
/// it in the wrist.
void shareTwist(const MappedSkeleton& own, const Limb& arm, std::span<Joint> pose) {
  constexpr float mostInWrist = glm::radians(60.0F);
  const Vec3 axis = glm::normalize(own.from(arm.lower, arm.end));
  const Quat wrist = glm::conjugate(pose[arm.lower].rotation) * pose[arm.end].rotation;
  const float twist =
      wrapRadians(2 * std::atan2(glm::dot(Vec3(wrist.x, wrist.y, wrist.z), axis), wrist.w));
  // The share falls back to nothing at half a turn, where the twist changes its sign.
  const float excess = std::max(0.0F, std::min(std::abs(twist) - mostInWrist,
                                               2 * (std::numbers::pi_v<float> - std::abs(twist))));
  pose[arm.lower].rotation *= glm::angleAxis(std::copysign(excess, twist), axis);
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
  const std::vector<Quat> swings =
      alignmentOf(own, theirs, matches, source.hasStandingRest() ? nullptr : &take);
  const float scale = legLengthOf(own) / legLengthOf(theirs);
  const Index pelvis = own.humanoid.isHumanoid ? own.humanoid.pelvis : landmarksOf(bones).pelvis;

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
        pose[bone].rotation = turn * swings[bone];
        if (bone == pelvis) {
          pose[bone].position =
              (key.position + turn * hipsOf(theirs)) * scale - pose[bone].rotation * hipsOf(own);
        }
      }
    }
    // The same angles put the foot elsewhere, unless thigh and shin are in the same proportion.
    for (int side = 0; side < 2 && own.humanoid.isHumanoid && theirs.humanoid.isHumanoid; ++side) {
      const Limb& leg = own.humanoid.legs[side];
      const Vec3 reach = take.keys[first + matches[leg.end]].position -
                         take.keys[first + matches[leg.upper]].position;
      reachWithLeg(own.humanoid, pose, side,
                   {pose[leg.end].rotation, pose[leg.upper].position + reach * scale});
      shareTwist(own, own.humanoid.arms[side], pose);
    }
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
      result.keys.push_back({pose[bone].rotation * bones[bone].axes, pose[bone].position});
    }
  }
  settleOnGround(bones, result, source, take, scale);
  return result;
}

}  // namespace throng::inline model
