#include "model/character/roles.h"

#include "model/character/limb_joints.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

class RoleFinder {
 public:
  RoleFinder(std::vector<Bone>& bones, const RigHints& hints) : bones_(bones), hints_(hints) {}

  void findArms() {
    using enum BodyPart;
    const std::array wrists = {firstOf(LeftHand, ""), firstOf(RightHand, "")};
    const std::array chains = {chainTo(LeftArm, wrists[0]), chainTo(RightArm, wrists[1])};
    for (const int side : {0, 1}) {
      const Limb arm =
          findLimbJoints(bones_, hints_, chains[side], wrists[side] != noIndex, chains[1 - side])
              .value_or(Limb{.end = wrists[side]});
      assign(arm.extra, BoneRole::Collar);
      assign(arm.upper, BoneRole::UpperArm);
      assign(arm.lower, BoneRole::Forearm);
      assign(arm.end, BoneRole::Hand);
    }
  }

  /// Returns a thigh.
  Index findLegs() {
    using enum BodyPart;
    const std::array ankles = {ankleOf(LeftLeg), ankleOf(RightLeg)};
    const std::array chains = {chainTo(LeftLeg, ankles[0]), chainTo(RightLeg, ankles[1])};
    Limb leg;
    for (const int side : {1, 0}) {
      leg = findLimbJoints(bones_, hints_, chains[side], ankles[side] != noIndex, chains[1 - side])
                .value_or(Limb{.end = ankles[side]});
      assign(leg.upper, BoneRole::Thigh);
      assign(leg.lower, BoneRole::Shin);
      assign(leg.end, BoneRole::Foot);
      assign(leg.lower != noIndex ? toeOf(leg) : noIndex, BoneRole::Toe);
    }
    return leg.upper;
  }

  void findTrunk(Index thigh) {
    const Index head = findHead();
    assign(head, BoneRole::Head);
    for (const Index bone : ancestorsOf(bones_, head)) {
      const BodyPart part = bones_[bone].part;
      if (part == BodyPart::Pelvis && isWithinBranch(bones_, thigh, bone)) {
        assign(bone, BoneRole::Pelvis);
        return;
      }
      if (part == BodyPart::Head) {
        assign(bone, BoneRole::Neck);
      } else if (part == BodyPart::Spine || (part == BodyPart::Pelvis && thigh != noIndex)) {
        assign(bone, BoneRole::Spine);
      }
    }
  }

  /// Gives bones the roles that the designer has set, and takes those from any other holder.
  void applyCorrections() {
    for (const BodyPartRoot& correction : hints_.corrections) {
      const Index bone = findBone(bones_, correction.bone);
      if (bone == noIndex || correction.joint == BoneRole::None) {
        continue;
      }
      const bool isShared =
          correction.joint == BoneRole::Spine || correction.joint == BoneRole::Neck;
      for (Bone& other : bones_) {
        if (!isShared && other.role == correction.joint &&
            isOnTheRight(other.part) == isOnTheRight(correction.part)) {
          other.role = BoneRole::None;
        }
      }
      assign(bone, correction.joint);
    }
  }

 private:
  void assign(Index bone, BoneRole role) {
    if (bone != noIndex) {
      bones_[bone].role = role;
    }
  }

  Index correctedTo(BoneRole role, BodyPart part) const {
    const auto found = std::ranges::find_if(hints_.corrections, [&](const BodyPartRoot& own) {
      return own.joint == role && own.part == part;
    });
    return found != hints_.corrections.end() ? findBone(bones_, found->bone) : noIndex;
  }

  /// Returns the first bone of a part whose name matches. One that moves something comes first.
  Index firstOf(BodyPart part, const char* pattern) const {
    Index inert = noIndex;
    for (Index bone = 0; bone < std::ssize(bones_); ++bone) {
      if (bones_[bone].part == part && says(bones_[bone], pattern)) {
        if (!hints_.of(bone).isInert) {
          return bone;
        }
        inert = inert == noIndex ? bone : inert;
      }
    }
    return inert;
  }

  /// Returns the chains that start where a part does, the longest first.
  std::vector<Chain> chainsOf(BodyPart part) const {
    std::vector<Chain> chains;
    for (Index bone = 0; bone < std::ssize(bones_); ++bone) {
      const Index parent = bones_[bone].parent;
      if (bones_[bone].part == part && (parent == noIndex || bones_[parent].part != part)) {
        chains.push_back(longestChainFrom(bones_, bone));
      }
    }
    std::ranges::stable_sort(chains, std::greater(),
                             [&](const Chain& chain) { return lengthOf(bones_, chain); });
    return chains;
  }

  /// Returns a foot that hangs from the root, where the leg's own bones end.
  Index looseFootOf(BodyPart leg) const {
    const std::vector<Chain> chains = chainsOf(leg);
    const bool isThere =
        chains.size() > 1 && lengthOf(bones_, Chain{chains[0].back(), chains[1].front()}) <
                                 0.05F * lengthOf(bones_, chains[0]);
    return isThere ? chains[1].front() : noIndex;
  }

  Index ankleOf(BodyPart leg) const {
    Index ankle = correctedTo(BoneRole::Foot, leg);
    ankle = ankle != noIndex ? ankle : firstOf(leg, "foot|ankle");
    return ankle != noIndex ? ankle : looseFootOf(leg);
  }

  /// Returns a limb's bones. `end` is its hand or foot, if that is known.
  Chain chainTo(BodyPart part, Index end) const {
    Chain chain = ancestorsOf(bones_, end);
    std::erase_if(chain, [&](Index bone) { return bones_[bone].part != part; });
    std::ranges::reverse(chain);
    if (chain.size() < 2) {
      // The end is unknown, or does not hang from the limb.
      std::vector<Chain> chains = chainsOf(part);
      std::erase_if(chains, [&](const Chain& own) { return std::ranges::count(own, end) > 0; });
      chain = chains.empty() ? Chain() : chains.front();
      if (end != noIndex && chain.size() > 2 && hints_.of(chain.back()).isInert) {
        chain.pop_back();
      }
    }
    if (end != noIndex) {
      chain.push_back(end);
    }
    return chain;
  }

  /// Returns the foot's child that is named as a toe, or else the one that reaches farthest.
  Index toeOf(const Limb& leg) const {
    const Vec3 ankle = bones_[leg.end].position;
    const Vec3 shin = ankle - bones_[leg.lower].position;
    std::tuple<bool, float, Index> best(false, 0, noIndex);
    for (Index bone = leg.end + 1; bone < std::ssize(bones_); ++bone) {
      const Vec3 offset = bones_[bone].position - ankle;
      if (bones_[bone].parent == leg.end && bones_[bone].part != BodyPart::Ignore &&
          !says(bones_[bone], "heel") && glm::length(offset) > 0.05F * glm::length(shin) &&
          glm::dot(glm::normalize(offset), glm::normalize(shin)) > -0.5F) {
        const float reach = glm::length(offset) + lengthOf(bones_, longestChainFrom(bones_, bone));
        best = std::max(best, {says(bones_[bone], "toe|ball"), reach, bone});
      }
    }
    return std::get<Index>(best);
  }

  /// Where no name says, the head is the neck's last bone, or the one where a face branches off.
  Index findHead() const {
    Index head = correctedTo(BoneRole::Head, BodyPart::Head);
    head = head != noIndex ? head : firstOf(BodyPart::Head, "head");
    if (head != noIndex) {
      return head;
    }
    for (Chain next = {firstOf(BodyPart::Head, "")}; next.size() == 1 && next[0] != noIndex;) {
      head = next[0];
      next.clear();
      for (Index bone = head + 1; bone < std::ssize(bones_); ++bone) {
        if (bones_[bone].parent == head && bones_[bone].part == BodyPart::Head &&
            !hints_.of(bone).isInert) {
          next.push_back(bone);
        }
      }
    }
    return head;
  }

  std::vector<Bone>& bones_;
  const RigHints& hints_;
};

}  // namespace

void findRoles(std::vector<Bone>& bones, const RigHints& hints) {
  for (Bone& bone : bones) {
    bone.role = BoneRole::None;
  }
  RoleFinder finder(bones, hints);
  finder.findArms();
  finder.findTrunk(finder.findLegs());
  finder.applyCorrections();
}

std::vector<std::string> missingRolesOf(std::span<const Bone> bones) {
  const HumanoidMap map(bones);
  std::vector<std::string> missing;
  const auto need = [&](Index bone, const std::string& words) {
    if (bone == noIndex) {
      missing.push_back(words);
    }
  };
  need(map.spine.empty() ? noIndex : map.spine.front(), "spine");
  need(map.head, "head");
  for (const int side : {0, 1}) {
    const std::string own = side == 0 ? "left " : "right ";
    need(map.arms[side].upper, own + "upper arm");
    need(map.arms[side].lower, own + "forearm");
    need(map.arms[side].end, own + "hand");
    need(map.legs[side].upper, own + "thigh");
    need(map.legs[side].lower, own + "shin");
    need(map.legs[side].end, own + "foot");
  }
  need(map.pelvis, "pelvis that carries both the legs and the head");
  return missing;
}

std::string whyNoHumanoid(std::span<const Bone> bones) {
  if (HumanoidMap(bones).isHumanoid) {
    return {};
  }
  const std::vector<std::string> missing = missingRolesOf(bones);
  if (missing.empty()) {
    return "it does not stand upright on two legs";
  }
  std::string words = "it has no " + missing.front();
  for (std::size_t index = 1; index < missing.size(); ++index) {
    words += (index + 1 < missing.size() ? ", " : " or ") + missing[index];
  }
  return words;
}

}  // namespace throng::inline model
