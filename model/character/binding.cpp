#include "model/character/binding.h"

#include "model/character/anatomy.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Names without a prefix such as "rig_".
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

/// Where the two are one skeleton, whatever their poses: how much larger `bones` is.
std::optional<float> scaleIfSame(std::span<const Bone> bones, std::span<const Bone> others,
                                 std::span<const Index> matches) {
  std::vector<float> scales;
  std::size_t tried = 0;
  for (Index bone = 0; bone < std::ssize(bones); ++bone) {
    const Index parent = bones[bone].parent;
    if (matches[bone] == noIndex || parent == noIndex || matches[parent] == noIndex ||
        others[matches[bone]].parent != matches[parent]) {
      continue;
    }
    const Vec3 own = ownOffset(bones, bone);
    const Vec3 theirs = ownOffset(others, matches[bone]);
    if (const float product = glm::length(own) * glm::length(theirs); product > 1e-8F) {
      ++tried;
      if (glm::dot(own, theirs) > 0.995F * product) {
        scales.push_back(glm::length(own) / glm::length(theirs));
      }
    }
  }
  std::ranges::sort(scales);
  return tried > 0 && 100 * scales.size() >= 85 * tried ? std::optional(scales[scales.size() / 2])
                                                        : std::nullopt;
}

/// A bone that the recording does not move.
Joint following(std::span<const Bone> bones, Index bone, const Joint* frame) {
  const Bone& own = bones[bone];
  if (own.parent == noIndex) {
    return {own.axes, own.position};
  }
  const Quat turn = frame[own.parent].rotation * glm::conjugate(bones[own.parent].axes);
  return {turn * own.axes,
          frame[own.parent].position + turn * (own.position - bones[own.parent].position)};
}

/// `adapt` gives a matched bone's joint, from the source's and from where its parent puts it.
template <class Adapt>
Recording replay(std::span<const Bone> bones, std::span<const Index> matches, const Puppet& source,
                 std::size_t index, Adapt adapt) {
  const Recording& recording = source.recordings[index];
  Recording result{recording.name, recording.duration};
  std::vector<Joint> frame(bones.size());
  for (std::size_t first = 0; first < recording.keys.size(); first += source.bones.size()) {
    for (Index bone = 0; bone < std::ssize(bones); ++bone) {
      frame[bone] = following(bones, bone, frame.data());
      if (matches[bone] != noIndex) {
        frame[bone] = adapt(bone, recording.keys[first + matches[bone]], frame[bone]);
      }
    }
    result.keys.insert(result.keys.end(), frame.begin(), frame.end());
  }
  return result;
}

/// The turns that take each limb from its own reference pose to the other skeleton's.
std::vector<Quat> swingsToward(std::span<const Bone> bones, std::span<const Bone> others,
                               std::span<const Index> matches) {
  const Landmarks marks = landmarksOf(bones);
  std::vector<Quat> swings(bones.size(), Quat(1, 0, 0, 0));
  for (Index bone = 0; bone < std::ssize(bones); ++bone) {
    const Bone& own = bones[bone];
    if (own.part < BodyPart::LeftArm || own.parent == noIndex) {
      continue;
    }
    swings[bone] = swings[own.parent];
    const auto child = std::ranges::find(bones, bone, &Bone::parent);
    const bool isEnd = own.part == BodyPart::LeftHand || own.part == BodyPart::RightHand ||
                       std::ranges::count(marks.ankles, bone) > 0 ||
                       std::ranges::count(marks.toes, bone) > 0;
    if (!isEnd && child != bones.end() && matches[bone] != noIndex &&
        matches[child - bones.begin()] != noIndex) {
      const Vec3 from = child->position - own.position;
      const Vec3 to =
          others[matches[child - bones.begin()]].position - others[matches[bone]].position;
      swings[bone] = glm::length(from) * glm::length(to) > 1e-8F ? Quat(from, to) : swings[bone];
    }
  }
  return swings;
}

float legLengthOf(std::span<const Bone> bones) {
  const Landmarks marks = landmarksOf(bones);
  const bool isWhole = marks.hasLegs() && marks.thighs[0] != noIndex;
  return isWhole ? std::max(1e-4F, glm::distance(bones[marks.thighs[0]].position,
                                                 bones[marks.ankles[0]].position))
                 : 1;
}

void settleOnGround(std::span<const Bone> bones, Recording& recording) {
  const Landmarks marks = landmarksOf(bones);
  if (!marks.hasLegs()) {
    return;
  }
  std::vector<float> heights;
  for (std::size_t first = 0; first < recording.keys.size(); first += bones.size()) {
    heights.push_back(std::min(recording.keys[first + marks.toes[0]].position.y,
                               recording.keys[first + marks.toes[1]].position.y));
  }
  std::ranges::sort(heights);
  for (Joint& key : recording.keys) {
    key.position.y += bones[marks.toes[0]].position.y - heights[heights.size() / 4];
  }
}

Recording fromAnotherSkeleton(std::span<const Bone> bones, std::span<const Index> matches,
                              Puppet source, std::size_t index) {
  standUp(source);
  const std::vector<Quat> swings = swingsToward(bones, source.bones, matches);
  const float scale = legLengthOf(bones) / legLengthOf(source.bones);
  const Index pelvis = landmarksOf(bones).pelvis;
  Recording recording =
      replay(bones, matches, source, index, [&](Index bone, const Joint& theirs, const Joint& own) {
        const Quat turn = theirs.rotation * glm::conjugate(source.bones[matches[bone]].axes);
        return Joint{turn * swings[bone] * bones[bone].axes,
                     bone == pelvis ? theirs.position * scale : own.position};
      });
  settleOnGround(bones, recording);
  return recording;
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

Result<Recording> bindRecording(std::span<const Bone> bones, const Placement& placement,
                                const Puppet& source, std::size_t recording) {
  const auto matches = matchBones(bones, source.bones);
  if (!matches) {
    return matches.error();
  }
  const auto matched = std::ssize(bones) - std::ranges::count(*matches, noIndex);
  if (3 * matched < std::min(std::ssize(bones), std::ssize(source.bones))) {
    return Error{"only " + std::to_string(matched) + " of the character's " +
                 std::to_string(bones.size()) + " bones have namesakes in it"};
  }
  const auto scale = source.isCapture ? std::nullopt : scaleIfSame(bones, source.bones, *matches);
  if (!scale) {
    return fromAnotherSkeleton(bones, *matches, source, recording);
  }
  const Placement fitted{*scale, placement.turn, placement.shift};
  return replay(
      bones, *matches, source, recording,
      [&](Index /*bone*/, const Joint& theirs, const Joint& /*own*/) { return fitted.of(theirs); });
}

}  // namespace throng
