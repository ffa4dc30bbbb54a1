#include "model/character/binding.h"

#include "model/character/retargeting.h"
#include "model/character/roles.h"
#include "simcore/anim/humanoid_map.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Returns the bones' names without a shared prefix such as "rig_".
std::vector<std::string> bareNames(std::span<const Bone> bones) {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> prefixes;
  for (const Bone& bone : bones) {
    const std::string& name = names.emplace_back(plainName(bone.name));
    ++prefixes[name.substr(0, name.find_first_of("_- ") + 1)];
  }
  for (std::string& name : names) {
    if (const std::string prefix = name.substr(0, name.find_first_of("_- ") + 1);
        2 * prefixes[prefix] > bones.size()) {
      name.erase(0, prefix.size());
    }
  }
  return names;
}

Vec3 ownOffset(std::span<const Bone> bones, Index bone) {
  const Bone& parent = bones[bones[bone].parent];
  return glm::conjugate(parent.axes) * (bones[bone].position - parent.position);
}

struct Lengths {
  float own;
  float theirs;

  float scale() const { return own / theirs; }
};

bool areInProportion(std::span<const Lengths> lengths, float scale) {
  float total = 0;
  float mismatch = 0;
  for (const Lengths& bone : lengths) {
    total += bone.own;
    mismatch += std::abs(bone.own - scale * bone.theirs);
  }
  return mismatch <= 0.015F * total;
}

/// Returns how much larger `bones` is than `others`, if they are the same skeleton in any pose.
std::optional<float> scaleIfSame(std::span<const Bone> bones, std::span<const Bone> others,
                                 std::span<const Index> matches) {
  std::vector<Lengths> lengths;
  std::size_t tried = 0;
  for (Index bone = 0; bone < std::ssize(bones); ++bone) {
    const Index parent = bones[bone].parent;
    if (matches[bone] == noIndex || parent == noIndex || matches[parent] == noIndex ||
        others[matches[bone]].parent != matches[parent] || bones[bone].role == BoneRole::Pelvis) {
      continue;
    }
    const Vec3 own = ownOffset(bones, bone);
    const Vec3 theirs = ownOffset(others, matches[bone]);
    if (const float product = glm::length(own) * glm::length(theirs); product > 1e-8F) {
      ++tried;
      if (glm::dot(own, theirs) > 0.995F * product) {
        lengths.push_back({glm::length(own), glm::length(theirs)});
      }
    }
  }
  if (tried == 0 || 100 * lengths.size() < 85 * tried) {
    return std::nullopt;
  }
  std::ranges::sort(lengths, {}, &Lengths::scale);
  const float scale = lengths[lengths.size() / 2].scale();
  return areInProportion(lengths, scale) ? std::optional(scale) : std::nullopt;
}

std::size_t countMatched(std::span<const Index> matches) {
  return matches.size() - static_cast<std::size_t>(std::ranges::count(matches, noIndex));
}

bool sharesNames(std::span<const Index> matches, std::span<const Bone> others) {
  return 3 * countMatched(matches) >= std::min(matches.size(), others.size());
}

/// Returns the scale at which a file's motions fit these bones as they are, if there is one.
std::optional<float> replayScaleOf(std::span<const Bone> bones, const ImportedCharacter& source,
                                   std::span<const Index> matches) {
  return sharesNames(matches, source.bones) && !source.isCapture
             ? scaleIfSame(bones, source.bones, matches)
             : std::nullopt;
}

/// Returns the joint of a bone that the motion does not animate, which follows its parent.
Joint following(std::span<const Bone> bones, Index bone, const Joint* frame) {
  const Bone& own = bones[bone];
  if (own.parent == noIndex) {
    return {own.axes, own.position};
  }
  const Quat turn = frame[own.parent].rotation * glm::conjugate(bones[own.parent].axes);
  return {turn * own.axes,
          frame[own.parent].position + turn * (own.position - bones[own.parent].position)};
}

SampledMotion replay(std::span<const Bone> bones, std::span<const Index> matches,
                     const ImportedCharacter& source, std::size_t index,
                     const Placement& placement) {
  const SampledMotion& recording = source.recordings[index];
  SampledMotion result{recording.name, recording.duration};
  std::vector<Joint> frame(bones.size());
  for (std::size_t first = 0; first < recording.keys.size(); first += source.bones.size()) {
    for (Index bone = 0; bone < std::ssize(bones); ++bone) {
      frame[bone] = matches[bone] != noIndex ? placement.of(recording.keys[first + matches[bone]])
                                             : following(bones, bone, frame.data());
    }
    result.keys.insert(result.keys.end(), frame.begin(), frame.end());
  }
  return result;
}

}  // namespace

Result<std::vector<Index>> matchBones(std::span<const Bone> bones, std::span<const Bone> others) {
  const std::vector<std::string> own = bareNames(bones);
  const std::vector<std::string> theirs = bareNames(others);
  std::vector<Index> matches(bones.size(), noIndex);
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    if (const auto same = std::ranges::find(others, bones[bone].name, &Bone::name);
        same != others.end()) {
      matches[bone] = static_cast<Index>(same - others.begin());
      continue;
    }
    for (Index other = 0; other < std::ssize(others); ++other) {
      if (theirs[other] != own[bone]) {
        continue;
      }
      if (matches[bone] != noIndex) {
        return Error{"the bone " + inQuotes(bones[bone].name) + " could be " +
                     inQuotes(others[matches[bone]].name) + " or " + inQuotes(others[other].name)};
      }
      matches[bone] = other;
    }
  }
  return matches;
}

bool isRetargeted(std::span<const Bone> bones, const ImportedCharacter& source) {
  const auto matches = matchBones(bones, source.bones);
  return matches && !replayScaleOf(bones, source, *matches);
}

ImportedCharacter standingTake(const ImportedCharacter& source, std::size_t recording,
                               std::span<const BodyPartRoot> corrections) {
  ImportedCharacter upright{.bones = source.bones,
                            .submeshes = source.submeshes,
                            .recordings = {source.recordings[recording]},
                            .hasSkeleton = source.hasSkeleton,
                            .isCapture = source.isCapture,
                            .isBuiltIn = source.isBuiltIn};
  standUp(upright, corrections);
  return upright;
}

Result<SampledMotion> bindMotion(std::span<const Bone> bones, const Placement& placement,
                                 const ImportedCharacter& source, std::size_t recording,
                                 std::span<const BodyPartRoot> corrections) {
  const auto matches = matchBones(bones, source.bones);
  if (!matches) {
    return matches.error();
  }
  if (const auto scale = replayScaleOf(bones, source, *matches); scale && corrections.empty()) {
    return replay(bones, *matches, source, recording, {*scale, placement.turn, placement.shift});
  }
  const ImportedCharacter upright = standingTake(source, recording, corrections);
  const std::string ownLack = whyNoHumanoid(bones);
  const std::string theirLack = whyNoHumanoid(upright.bones);
  if (!sharesNames(*matches, source.bones) && !(ownLack.empty() && theirLack.empty())) {
    return Error{"only " + std::to_string(countMatched(*matches)) + " of the character's " +
                 std::to_string(bones.size()) + " bones have namesakes in it, and " +
                 (ownLack.empty() ? "its skeleton is not a humanoid: " + theirLack
                                  : "the character is not a humanoid: " + ownLack)};
  }
  return retarget(bones, *matches, upright, 0);
}

}  // namespace throng::inline model
