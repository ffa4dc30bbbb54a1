#include "model/character/rig_shape.h"

#include <ranges>

#include "model/character/limb_joints.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// Two branches from one bone that could be a left and a right limb.
struct LimbPair {
  Index fork;
  std::array<Chain, 2> chains;
  std::array<Limb, 2> limbs;
  float length;
};

Chain childrenOf(std::span<const Bone> bones, Index parent) {
  Chain children;
  for (Index bone = parent + 1; bone < std::ssize(bones); ++bone) {
    if (bones[bone].parent == parent && bones[bone].part != BodyPart::Ignore) {
      children.push_back(bone);
    }
  }
  return children;
}

/// Returns the length of all the bones in a branch.
float bulkOf(std::span<const Bone> bones, Index top) {
  float bulk = 0;
  for (Index bone = top + 1; bone < std::ssize(bones); ++bone) {
    if (bones[bone].part != BodyPart::Ignore && isWithinBranch(bones, bone, top)) {
      bulk += lengthOf(bones, Chain{bones[bone].parent, bone});
    }
  }
  return bulk;
}

std::optional<LimbPair> pairOf(std::span<const Bone> bones, const RigHints& hints, const Chain& one,
                               const Chain& other) {
  constexpr float tolerance = 0.12F;
  const float length = lengthOf(bones, one);
  if (std::abs(length - lengthOf(bones, other)) >= tolerance * length) {
    return std::nullopt;
  }
  // The trunk and an arm can be as long as a leg, but they branch.
  const float bulk = bulkOf(bones, one.front()) / bulkOf(bones, other.front());
  if (std::max(bulk, 1 / bulk) > 1.5F) {
    return std::nullopt;
  }
  const auto first = findLimbJoints(bones, hints, one, false, other);
  const auto second = findLimbJoints(bones, hints, other, false, one);
  if (!first || !second) {
    return std::nullopt;
  }
  const Index fork = bones[one.front()].parent;
  if (std::abs(lengthOf(bones, Chain{fork, one.front()}) -
               lengthOf(bones, Chain{fork, other.front()})) >= tolerance * length) {
    return std::nullopt;
  }
  return LimbPair{fork, {one, other}, {*first, *second}, length};
}

/// Returns the pairs, longest first.
std::vector<LimbPair> findPairs(std::span<const Bone> bones, const RigHints& hints) {
  std::vector<LimbPair> pairs;
  for (Index fork = 0; fork < std::ssize(bones); ++fork) {
    std::vector<Chain> chains;
    for (const Index child : childrenOf(bones, fork)) {
      if (!hints.of(child).isLoose) {
        chains.push_back(longestChainFrom(bones, child));
      }
    }
    // The limbs are among the longest few branches, however many a skirt or a face has.
    std::ranges::stable_sort(chains, std::greater(),
                             [&](const Chain& chain) { return lengthOf(bones, chain); });
    for (std::size_t one = 0; one < std::min<std::size_t>(chains.size(), 5); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        if (auto pair = pairOf(bones, hints, chains[other], chains[one])) {
          pairs.push_back(std::move(*pair));
        }
      }
    }
  }
  std::ranges::stable_sort(pairs, std::greater(), &LimbPair::length);
  return pairs;
}

Vec3 middleOf(std::span<const Bone> bones, const LimbPair& pair) {
  return (bones[pair.limbs[0].upper].position + bones[pair.limbs[1].upper].position) / 2.0F;
}

/// Returns a direction to the body's left, from the way that the knees bend and the feet point.
Vec3 leftOf(std::span<const Bone> bones, const LimbPair& legs) {
  Vec3 left = 0.02F * leftward;
  for (const int side : {0, 1}) {
    const auto along = [&](Index from, Index to) {
      return unitOr(bones[to].position - bones[from].position, Vec3(0));
    };
    const Limb& leg = legs.limbs[side];
    const Vec3 shin = along(leg.lower, leg.end);
    left += glm::cross(along(leg.upper, leg.lower), shin) +
            glm::cross(along(leg.end, legs.chains[side].back()), shin);
  }
  return left;
}

Vec3 putLeftFirst(std::span<const Bone> bones, LimbPair& pair, Vec3 left) {
  const Vec3 across = bones[pair.limbs[0].upper].position - bones[pair.limbs[1].upper].position;
  if (glm::dot(across, left) >= 0) {
    return across;
  }
  std::swap(pair.chains[0], pair.chains[1]);
  std::swap(pair.limbs[0], pair.limbs[1]);
  return -across;
}

void setBranch(std::vector<Bone>& bones, Index top, BodyPart part) {
  for (Index bone = top; bone < std::ssize(bones); ++bone) {
    if (bones[bone].part != BodyPart::Ignore && isWithinBranch(bones, bone, top)) {
      bones[bone].part = part;
    }
  }
}

/// Returns the branch from between the arms that goes farthest up the trunk.
Index findNeck(std::span<const Bone> bones, const LimbPair& arms, Vec3 up) {
  Chain others = childrenOf(bones, arms.fork);
  std::erase(others, arms.chains[0].front());
  std::erase(others, arms.chains[1].front());
  const auto heightOf = [&](Index bone) {
    return std::ranges::max(longestChainFrom(bones, bone) | std::views::transform([&](Index own) {
                              return glm::dot(bones[own].position, up);
                            }));
  };
  return others.empty() ? noIndex : std::ranges::max(others, {}, heightOf);
}

/// Returns the bone nearest to the hip joints, of those that carry both the legs and the arms.
Index findPelvis(std::span<const Bone> bones, const LimbPair& legs, const LimbPair& arms) {
  Index pelvis = noIndex;
  float nearest = INFINITY;
  for (Index bone = legs.fork; bone != noIndex; bone = bones[bone].parent) {
    const float distance = glm::distance(bones[bone].position, middleOf(bones, legs));
    if (isWithinBranch(bones, arms.fork, bone) && distance < nearest - 0.01F * legs.length) {
      pelvis = bone;
      nearest = distance;
    }
  }
  return pelvis;
}

/// Some rigs hang the foot from the root, in the place where the shin's last bone ends.
void claimLooseFoot(std::vector<Bone>& bones, const LimbPair& legs, int side) {
  const Index end = legs.limbs[side].end;
  for (Index bone = 0; bone < std::ssize(bones) && end == legs.chains[side].back(); ++bone) {
    if (bones[bone].part == BodyPart::Pelvis && !isWithinBranch(bones, end, bone) &&
        glm::distance(bones[bone].position, bones[end].position) < 0.05F * legs.length) {
      setBranch(bones, bone, bones[end].part);
    }
  }
}

}  // namespace

bool findPartsByShape(std::vector<Bone>& bones, const RigHints& hints) {
  using enum BodyPart;
  const std::vector<LimbPair> pairs = findPairs(bones, hints);
  const auto second = std::ranges::find_if(pairs, [&](const LimbPair& pair) {
    return pair.fork != pairs.front().fork && pair.length > 0.3F * pairs.front().length &&
           !isWithinBranch(bones, pair.fork, pairs.front().chains[0].front()) &&
           !isWithinBranch(bones, pair.fork, pairs.front().chains[1].front());
  });
  if (second == pairs.end()) {
    return false;
  }
  LimbPair legs = pairs.front();
  LimbPair arms = *second;
  if (ancestorsOf(bones, legs.fork).size() > ancestorsOf(bones, arms.fork).size()) {
    std::swap(legs, arms);
  }
  putLeftFirst(bones, arms, putLeftFirst(bones, legs, leftOf(bones, legs)));
  const Vec3 up = middleOf(bones, arms) - middleOf(bones, legs);
  const Index neck = findNeck(bones, arms, up);
  const Index pelvis = findPelvis(bones, legs, arms);
  if (neck == noIndex || pelvis == noIndex || pelvis == arms.fork) {
    return false;
  }

  for (Bone& bone : bones) {
    bone.part = bone.part == Ignore ? Ignore : Pelvis;
  }
  Index lowestOfSpine = arms.fork;
  while (bones[lowestOfSpine].parent != pelvis) {
    lowestOfSpine = bones[lowestOfSpine].parent;
  }
  setBranch(bones, lowestOfSpine, Spine);
  // Some rigs hang the arms from the neck, which then starts above the shoulders.
  const bool forkIsNeck = arms.fork != lowestOfSpine &&
                          glm::dot(bones[arms.fork].position - middleOf(bones, arms), up) > 0;
  setBranch(bones, forkIsNeck ? arms.fork : neck, Head);
  for (const int side : {0, 1}) {
    setBranch(bones, arms.chains[side].front(), side == 0 ? LeftArm : RightArm);
    setBranch(bones, arms.limbs[side].end, side == 0 ? LeftHand : RightHand);
    setBranch(bones, legs.chains[side].front(), side == 0 ? LeftLeg : RightLeg);
    claimLooseFoot(bones, legs, side);
  }
  return true;
}

}  // namespace throng::inline model
