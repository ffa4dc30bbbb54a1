#include "model/character/alignment.h"

#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

const Quat noTurn(1, 0, 0, 0);

/// Returns the rotation that takes +Y to `along`, and +X as near to `across` as possible.
Quat basisOf(Vec3 along, Vec3 across) {
  const Vec3 y = unitOr(along, upward);
  const Vec3 z = glm::cross(across, y);
  if (glm::length(z) < 1e-6F) {
    return turnBetween(upward, y);
  }
  return glm::quat_cast(glm::mat3(glm::cross(y, glm::normalize(z)), y, glm::normalize(z)));
}

/// Whether the reference pose is really a frame of motion, as it often is in a file with no skin.
bool isPosed(const MappedSkeleton& build) {
  const HumanoidMap& humanoid = build.humanoid;
  const auto isUneven = [&](Index left, Index right) {
    const Vec3 across = build.from(right, left);
    return glm::length(Vec2(across.y, across.z)) > 0.08F * humanoid.legLength;
  };
  return isUneven(humanoid.arms[0].end, humanoid.arms[1].end) ||
         isUneven(humanoid.legs[0].end, humanoid.legs[1].end);
}

class Aligner {
 public:
  Aligner(const MappedSkeleton& own, const MappedSkeleton& theirs, std::span<const Index> matches,
          const SampledMotion& take, bool isCapture)
      : own_(own),
        theirs_(theirs),
        matches_(matches),
        take_(take),
        areHumanoids_(own.humanoid.isHumanoid && theirs.humanoid.isHumanoid),
        isPosed_(areHumanoids_ && isPosed(theirs)),
        hasFlatFeet_(!isCapture && !isPosed_) {}

  /// Returns a bone's alignment. It starts from the parent's, so that no joint is twisted.
  Quat swingOf(Index bone, Quat parents) const {
    if (matches_[bone] == noIndex) {
      return parents;
    }
    if (!areHumanoids_) {
      return linedUp(bone, firstChildInLimb(bone), parents);
    }
    const BodyPart part = own_.bones[bone].part;
    const int side = part == BodyPart::RightArm || part == BodyPart::RightLeg ? 1 : 0;
    const Limb& arm = own_.humanoid.arms[side];
    const Limb& leg = own_.humanoid.legs[side];
    switch (own_.bones[bone].role) {
      case BoneRole::Pelvis:
        return trunkBy(&HumanoidMap::legs);
      case BoneRole::Spine:
        return trunkBy(&HumanoidMap::arms);
      case BoneRole::Head:
        return noTurn;
      case BoneRole::UpperArm:
        return hinged(arm, forward, parents);
      case BoneRole::Thigh:
        return hinged(leg, -forward, parents);
      case BoneRole::Forearm:
        return linedUp(bone, arm.end, parents);
      case BoneRole::Shin:
        return linedUp(bone, leg.end, parents);
      case BoneRole::Foot:
      case BoneRole::Toe:
        return levelled(bone, theirs_.humanoid.legs[side]);
      default:
        return parents;
    }
  }

 private:
  Vec3 theirsFrom(Index bone, Index other) const {
    return theirs_.from(matches_[bone], matches_[other]);
  }

  Index firstChildInLimb(Index bone) const {
    const Bone& own = own_.bones[bone];
    const auto child = std::ranges::find(own_.bones, bone, &Bone::parent);
    const bool isEnd = own.part < BodyPart::LeftArm || own.part == BodyPart::LeftHand ||
                       own.part == BodyPart::RightHand || own.role >= BoneRole::Foot;
    return isEnd || child == own_.bones.end() ? noIndex
                                              : static_cast<Index>(child - own_.bones.begin());
  }

  Quat linedUp(Index bone, Index next, Quat start) const {
    const bool isPaired = next != noIndex && matches_[next] != noIndex;
    return isPaired ? turnBetween(start * own_.from(bone, next), theirsFrom(bone, next)) * start
                    : start;
  }

  /// Aligns the trunk by the pelvis-to-head line and the line across the hips or the shoulders.
  Quat trunkBy(std::array<Limb, 2> HumanoidMap::*pair) const {
    const auto basisIn = [&](const MappedSkeleton& build) {
      const HumanoidMap& humanoid = build.humanoid;
      return basisOf(build.from(humanoid.pelvis, humanoid.head),
                     build.from((humanoid.*pair)[1].upper, (humanoid.*pair)[0].upper));
    };
    return isPosed_ ? basisIn(theirs_) * glm::conjugate(basisIn(own_)) : noTurn;
  }

  /// Aligns a limb by its hinge axis, if it is bent. `bending` is the way that its end moves.
  Quat hinged(const Limb& limb, Vec3 bending, Quat parents) const {
    const Vec3 upper = glm::normalize(theirsFrom(limb.upper, limb.lower));
    const Vec3 hinge = glm::cross(upper, glm::normalize(theirsFrom(limb.lower, limb.end)));
    if (!isPosed_ || glm::length(hinge) < 0.25F) {
      return linedUp(limb.upper, limb.lower, parents);
    }
    const Vec3 own = own_.from(limb.upper, limb.lower);
    return basisOf(upper, hinge) * glm::conjugate(basisOf(own, glm::cross(own, bending)));
  }

  /// Aligns a foot or toe bone so that it is flat while the foot is at its lowest.
  Quat levelled(Index bone, const Limb& theirs) const {
    const std::size_t count = theirs_.bones.size();
    std::vector<const Joint*> frames;
    for (std::size_t first = 0; !hasFlatFeet_ && first < take_.keys.size(); first += count) {
      frames.push_back(&take_.keys[first]);
    }
    std::ranges::sort(frames, {}, [&](const Joint* frame) { return frame[theirs.end].position.y; });
    Vec3 up(0);
    const Index match = matches_[bone];
    for (const Joint* frame : std::span(frames).first((frames.size() + 5) / 6)) {
      up += theirs_.bones[match].axes * (glm::conjugate(frame[match].rotation) * upward);
    }
    // If the foot is far from flat at its lowest, the performer is lying down.
    if (frames.empty() || (!isPosed_ && unitOr(up, upward).y < 0.7F)) {
      return noTurn;
    }
    const bool showsItsWay = isPosed_ && theirs.extra != noIndex;
    return showsItsWay ? basisOf(up, glm::cross(up, theirs_.from(theirs.end, theirs.extra)))
                       : turnBetween(upward, up);
  }

  const MappedSkeleton& own_;
  const MappedSkeleton& theirs_;
  std::span<const Index> matches_;
  const SampledMotion& take_;
  bool areHumanoids_;
  bool isPosed_;
  bool hasFlatFeet_;  ///< Whether the source's feet are flat in its reference pose.
};

}  // namespace

std::vector<Quat> alignmentOf(const MappedSkeleton& own, const MappedSkeleton& theirs,
                              std::span<const Index> matches, const SampledMotion& take,
                              bool isCapture) {
  const Aligner aligner(own, theirs, matches, take, isCapture);
  std::vector<Quat> swings(own.bones.size(), noTurn);
  for (const Index bone : own.humanoid.order) {
    const Index parent = own.humanoid.parents[bone];
    swings[bone] = aligner.swingOf(bone, parent == noIndex ? noTurn : swings[parent]);
  }
  return swings;
}

}  // namespace throng::inline model
