#include "model/character/alignment.h"

#include "simcore/closeup/turns.h"

namespace throng {
namespace {

const Quat noTurn(1, 0, 0, 0);

/// Takes +Y to `along`, and +X as near to `across` as it can be.
Quat basisOf(Vec3 along, Vec3 across) {
  const Vec3 y = unitOr(along, upward);
  const Vec3 z = glm::cross(across, y);
  if (glm::length(z) < 1e-6F) {
    return turnBetween(upward, y);
  }
  return glm::quat_cast(glm::mat3(glm::cross(y, glm::normalize(z)), y, glm::normalize(z)));
}

/// A file with no skin often has a frame of its motion where its reference pose should be.
bool isPosed(const Build& build) {
  const Physique& physique = build.physique;
  const auto isUneven = [&](Index left, Index right) {
    const Vec3 across = build.from(right, left);
    return glm::length(Vec2(across.y, across.z)) > 0.08F * physique.legLength;
  };
  return isUneven(physique.arms[0].end, physique.arms[1].end) ||
         isUneven(physique.legs[0].end, physique.legs[1].end);
}

class Aligner {
 public:
  Aligner(const Build& own, const Build& theirs, std::span<const Index> matches,
          const Recording& take, bool isCapture)
      : own_(own),
        theirs_(theirs),
        matches_(matches),
        take_(take),
        areHumanoids_(own.physique.isHumanoid && theirs.physique.isHumanoid),
        isPosed_(areHumanoids_ && isPosed(theirs)),
        hasFlatFeet_(!isCapture && !isPosed_) {}

  /// Each starts from its parent's, so that no joint is twisted on the way.
  Quat swingOf(Index bone, Quat parents) const {
    if (matches_[bone] == noIndex) {
      return parents;
    }
    if (!areHumanoids_) {
      return linedUp(bone, firstChildInLimb(bone), parents);
    }
    const BodyPart part = own_.bones[bone].part;
    const int side = part == BodyPart::RightArm || part == BodyPart::RightLeg ? 1 : 0;
    const Limb& arm = own_.physique.arms[side];
    const Limb& leg = own_.physique.legs[side];
    switch (own_.bones[bone].role) {
      case BoneRole::Pelvis:
        return trunkBy(&Physique::legs);
      case BoneRole::Spine:
        return trunkBy(&Physique::arms);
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
        return levelled(bone, theirs_.physique.legs[side]);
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

  /// By the line from the pelvis to the head, and the line across the hips or the shoulders.
  Quat trunkBy(std::array<Limb, 2> Physique::*pair) const {
    const auto basisIn = [&](const Build& build) {
      const Physique& physique = build.physique;
      return basisOf(build.from(physique.pelvis, physique.head),
                     build.from((physique.*pair)[1].upper, (physique.*pair)[0].upper));
    };
    return isPosed_ ? basisIn(theirs_) * glm::conjugate(basisIn(own_)) : noTurn;
  }

  /// A limb that is bent shows where its hinge is. `bending` is the way that its end goes.
  Quat hinged(const Limb& limb, Vec3 bending, Quat parents) const {
    const Vec3 upper = glm::normalize(theirsFrom(limb.upper, limb.lower));
    const Vec3 hinge = glm::cross(upper, glm::normalize(theirsFrom(limb.lower, limb.end)));
    if (!isPosed_ || glm::length(hinge) < 0.25F) {
      return linedUp(limb.upper, limb.lower, parents);
    }
    const Vec3 own = own_.from(limb.upper, limb.lower);
    return basisOf(upper, hinge) * glm::conjugate(basisOf(own, glm::cross(own, bending)));
  }

  /// So that it is flat while the foot is at its lowest.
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
    // A foot that is far from flat then belongs to someone who is lying down.
    if (frames.empty() || (!isPosed_ && unitOr(up, upward).y < 0.7F)) {
      return noTurn;
    }
    const bool showsItsWay = isPosed_ && theirs.extra != noIndex;
    return showsItsWay ? basisOf(up, glm::cross(up, theirs_.from(theirs.end, theirs.extra)))
                       : turnBetween(upward, up);
  }

  const Build& own_;
  const Build& theirs_;
  std::span<const Index> matches_;
  const Recording& take_;
  bool areHumanoids_;
  bool isPosed_;
  bool hasFlatFeet_;  ///< In its reference pose.
};

}  // namespace

std::vector<Quat> alignmentOf(const Build& own, const Build& theirs, std::span<const Index> matches,
                              const Recording& take, bool isCapture) {
  const Aligner aligner(own, theirs, matches, take, isCapture);
  std::vector<Quat> swings(own.bones.size(), noTurn);
  for (const Index bone : own.physique.order) {
    const Index parent = own.physique.parents[bone];
    swings[bone] = aligner.swingOf(bone, parent == noIndex ? noTurn : swings[parent]);
  }
  return swings;
}

}  // namespace throng
