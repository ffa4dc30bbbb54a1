#include "model/character/alignment.h"

#include "model/character/neutral_pose.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// Returns the next bone of a limb or a finger, by which a bone that has no role is lined up.
Index nextInLimb(std::span<const Bone> bones, Index bone) {
  const Bone& own = bones[bone];
  const auto child = std::ranges::find(bones, bone, &Bone::parent);
  const bool isEnd = own.part < BodyPart::LeftArm || own.part == BodyPart::Ignore ||
                     own.role == BoneRole::Hand || own.role >= BoneRole::Foot;
  return isEnd || child == bones.end() ? noIndex : static_cast<Index>(child - bones.begin());
}

}  // namespace

std::vector<Quat> alignmentOf(const MappedSkeleton& own, const MappedSkeleton& theirs,
                              std::span<const Index> matches, const SampledMotion* take) {
  const bool areHumanoids = own.humanoid.isHumanoid && theirs.humanoid.isHumanoid;
  std::vector<Quat> ownNeutral;
  std::vector<Quat> theirNeutral;
  if (areHumanoids) {
    ownNeutral = neutralPoseOf(own.bones, own.humanoid);
    theirNeutral = take != nullptr ? neutralPoseOf(theirs.bones, theirs.humanoid, *take)
                                   : neutralPoseOf(theirs.bones, theirs.humanoid);
  }
  std::vector<Quat> swings(own.bones.size(), Quat(1, 0, 0, 0));
  for (const Index bone : own.humanoid.order) {
    const Index parent = own.humanoid.parents[bone];
    const Index match = matches[bone];
    const Index next = nextInLimb(own.bones, bone);
    // A bone starts from its parent's alignment, so that no joint is twisted.
    Quat& swing = swings[bone] = parent == noIndex ? swings[bone] : swings[parent];
    if (match != noIndex && areHumanoids && own.bones[bone].role != BoneRole::None) {
      swing = theirs.bones[match].axes * glm::conjugate(theirNeutral[match]) * ownNeutral[bone] *
              glm::conjugate(own.bones[bone].axes);
    } else if (match != noIndex && next != noIndex && matches[next] != noIndex) {
      swing = turnBetween(swing * own.from(bone, next), theirs.from(match, matches[next])) * swing;
    }
  }
  return swings;
}

}  // namespace throng::inline model
