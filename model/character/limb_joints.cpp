#include "model/character/limb_joints.h"

namespace throng::inline model {
namespace {

// A longer chain is a tail or a rope.
constexpr std::size_t mostBonesInALimb = 24;

/// Returns 0 for a straight run of bones, and more the more that it bends.
float crookednessOf(std::span<const Bone> bones, std::span<const Index> run) {
  const float chord = glm::distance(bones[run.front()].position, bones[run.back()].position);
  return lengthOf(bones, run) / std::max(chord, 1e-9F) - 1;
}

/// Whether a bone's name makes it the start of a limb's segment. Such a joint may be held still for
/// a whole take.
bool isNamedJoint(std::span<const Bone> bones, Index bone) {
  const auto isFirstOf = [&](const char* pattern) {
    return says(bones[bone], pattern) &&
           (bones[bone].parent == noIndex || !says(bones[bones[bone].parent], pattern));
  };
  return !says(bones[bone], "twist|roll") &&
         (isFirstOf("arm|thigh|leg") ||
          isFirstOf("fore.?arm|lower.?(arm|leg)|elbow|shin|calf|knee|(left|right)leg"));
}

/// Returns how unlike a limb these three places in the chain are.
float misfitOf(std::span<const Bone> bones, std::span<const Index> chain, const Chain& twin,
               std::size_t top, std::size_t middle, std::size_t end) {
  constexpr float usualProportion = 1.05F;
  const auto upper = chain.subspan(top, middle - top + 1);
  const auto lower = chain.subspan(middle, end - middle + 1);
  const float upperLength = lengthOf(bones, upper);
  const float lowerLength = lengthOf(bones, lower);
  if (std::min(upperLength, lowerLength) <= 0) {
    return INFINITY;
  }
  const float length = upperLength + lowerLength;
  const Bone& first = bones[chain[top]];
  float misfit = std::abs(std::log(upperLength / lowerLength / usualProportion));
  misfit += 10 * (crookednessOf(bones, upper) + crookednessOf(bones, lower));
  // The limb is most of its chain, and seldom has bones between its joints.
  misfit += 0.1F * static_cast<float>(end - top - 2) - length / lengthOf(bones, chain);
  misfit += 2 * std::max(0.0F, lengthOf(bones, chain.first(top + 1)) / length - 0.45F);
  // Collar bones start close together, and shoulders do not.
  if (top < twin.size()) {
    const auto widthAt = [&](std::size_t place) {
      return lengthOf(bones, Chain{chain[place], twin[place]});
    };
    misfit += 4 * std::max(0.0F, 0.35F - widthAt(top) / upperLength);
    // A bone in line with the segment, and as far out, is the segment's first part.
    const bool isMidway = top > 0 && widthAt(top - 1) > 0.7F * widthAt(top) &&
                          lengthOf(bones, chain.subspan(top - 1, 2)) > 0.05F * upperLength &&
                          crookednessOf(bones, chain.subspan(top - 1, middle - top + 2)) < 0.0002F;
    misfit += isMidway ? 1 : 0;
  }
  const bool hasFingers = std::ranges::count(bones, chain[end], &Bone::parent) > 1;
  const bool isMisnamed = says(first, "clavicle|collar|scapula|pelvis|twist|roll") ||
                          says(bones[chain[middle]], "twist|roll");
  return misfit - (hasFingers ? 0.2F : 0) + (isMisnamed ? 1.0F : 0) +
         (says(first, "shoulder") ? 0.3F : 0);
}

/// Returns how unlike a limb's first two joints these places in the chain move.
float misfitInMotionOf(std::span<const Bone> bones, const RigHints& hints, const Chain& chain,
                       std::size_t top, std::size_t middle) {
  const auto seemsNoJoint = [&](Index bone) {
    return hints.of(bone).isStiff && !isNamedJoint(bones, bone);
  };
  const bool isStiff = seemsNoJoint(chain[top]) || seemsNoJoint(chain[middle]);
  // An upper arm or a thigh does not bend along its length.
  const bool bendsWithin = std::ranges::any_of(std::span(chain).subspan(top + 1, middle - top - 1),
                                               [&](Index bone) { return hints.of(bone).bends; });
  return (isStiff ? 2.0F : 0) + (bendsWithin ? 0.5F : 0);
}

}  // namespace

Chain longestChainFrom(std::span<const Bone> bones, Index top) {
  std::vector<float> reaches(bones.size(), 0);
  std::vector<Index> nexts(bones.size(), noIndex);
  for (auto bone = static_cast<Index>(bones.size()) - 1; bone > top; --bone) {
    const Index parent = bones[bone].parent;
    if (parent == noIndex || bones[bone].part == BodyPart::Ignore) {
      continue;
    }
    const float reach = reaches[bone] + glm::distance(bones[bone].position, bones[parent].position);
    if (reach >= reaches[parent]) {
      reaches[parent] = reach;
      nexts[parent] = bone;
    }
  }
  Chain chain;
  for (Index bone = top; bone != noIndex; bone = nexts[bone]) {
    chain.push_back(bone);
  }
  return chain;
}

float lengthOf(std::span<const Bone> bones, std::span<const Index> chain) {
  float length = 0;
  for (std::size_t index = 1; index < chain.size(); ++index) {
    length += glm::distance(bones[chain[index - 1]].position, bones[chain[index]].position);
  }
  return length;
}

std::optional<Limb> findLimbJoints(std::span<const Bone> bones, const RigHints& hints,
                                   const Chain& chain, bool endsAtLast, const Chain& twin) {
  if (chain.size() < 3 || chain.size() > mostBonesInALimb) {
    return std::nullopt;
  }
  std::optional<Limb> best;
  float leastMisfit = INFINITY;
  for (std::size_t end = endsAtLast ? chain.size() - 1 : 2; end < chain.size(); ++end) {
    for (std::size_t middle = 1; middle < end; ++middle) {
      for (std::size_t top = 0; top < middle; ++top) {
        // Of bones in one place the last is taken, which moves with all the others.
        if (const float misfit = misfitOf(bones, chain, twin, top, middle, end) +
                                 misfitInMotionOf(bones, hints, chain, top, middle);
            std::isfinite(misfit) && misfit <= leastMisfit + 1e-4F) {
          leastMisfit = misfit;
          best = {chain[top], chain[middle], chain[end], top > 0 ? chain[top - 1] : noIndex};
        }
      }
    }
  }
  return best;
}

}  // namespace throng::inline model
