#include "tests/support/reexpression.h"

#include "model/character/legs.h"
#include "model/character/placement.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::test {
namespace {

std::size_t drawBelow(Random& random, std::size_t count) {
  return random.bits() % count;
}

Quat anyTurn(Random& random) {
  const auto any = [&] { return random.unit() - 0.5F; };
  return glm::normalize(Quat{any(), any(), any(), any()});
}

/// Puts a bone in before `child`, on the way to it from its parent, or else beside it as a twist
/// bone is. It turns with that parent.
void addBone(ImportedCharacter& file, Index child, bool isInChain) {
  const std::size_t count = file.bones.size();
  const Index parent = file.bones[child].parent;
  for (Bone& bone : file.bones) {
    bone.parent += bone.parent >= child ? 1 : 0;
  }
  Bone extra = file.bones[parent];
  extra.name += "02";
  extra.parent = parent;
  extra.position = glm::mix(extra.position, file.bones[child].position, 0.35F);
  file.bones.insert(file.bones.begin() + child, extra);
  file.bones[child + 1].parent = isInChain ? child : parent;
  std::vector<Joint> keys;
  const std::vector<Joint>& old = file.recordings[0].keys;
  for (std::size_t key = 0; key < old.size(); ++key) {
    if (key % count == static_cast<std::size_t>(child)) {
      const Joint& above = old[key - child + parent];
      keys.push_back({above.rotation, glm::mix(above.position, old[key].position, 0.35F)});
    }
    keys.push_back(old[key]);
  }
  file.recordings[0].keys = std::move(keys);
}

void addBones(ImportedCharacter& file, Random& random) {
  for (const BoneRole role : {BoneRole::Shin, BoneRole::Foot, BoneRole::Forearm, BoneRole::Hand}) {
    const std::size_t kind = drawBelow(random, 3);
    for (auto bone = static_cast<Index>(file.bones.size()) - 1; bone > 0 && kind > 0; --bone) {
      const Index parent = file.bones[bone].parent;
      if (file.bones[bone].role == role && file.bones[parent].role != BoneRole::None) {
        addBone(file, bone, kind == 1);
        file.bones[bone].role = BoneRole::None;
      }
    }
  }
}

/// Turns each bone's own axes, and makes the rest pose the one in which none is rotated.
void changeRestPose(ImportedCharacter& file, Random& random) {
  const bool isAlongOneAxis = random.unit() < 0.5F;
  const std::vector<Bone> old = file.bones;
  std::vector<Quat> turns;
  for (Index bone = 0; bone < std::ssize(old); ++bone) {
    const auto child = std::ranges::find(old, bone, &Bone::parent);
    const Quat back = glm::conjugate(old[bone].axes);
    turns.push_back(isAlongOneAxis && child != old.end()
                        ? turnBetween(leftward, back * (child->position - old[bone].position))
                        : anyTurn(random));
    file.bones[bone].axes = Quat(1, 0, 0, 0);
    if (const Index parent = old[bone].parent; parent != noIndex) {
      file.bones[bone].position =
          file.bones[parent].position + glm::conjugate(old[parent].axes * turns[parent]) *
                                            (old[bone].position - old[parent].position);
    }
  }
  std::vector<Joint>& keys = file.recordings[0].keys;
  for (std::size_t key = 0; key < keys.size(); ++key) {
    keys[key].rotation *= turns[key % old.size()];
  }
}

void pad(ImportedCharacter& file, Random& random) {
  SampledMotion& take = file.recordings[0];
  const auto count = std::ssize(file.bones);
  const std::size_t spans = take.keys.size() / file.bones.size() - 1;
  const std::vector<Joint> first(take.keys.begin(), take.keys.begin() + count);
  const std::vector<Joint> last(take.keys.end() - count, take.keys.end());
  const std::size_t frames = drawBelow(random, 40);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const bool isBefore = random.unit() < 0.5F;
    const std::vector<Joint>& still = isBefore ? first : last;
    take.keys.insert(isBefore ? take.keys.begin() : take.keys.end(), still.begin(), still.end());
  }
  take.duration *= static_cast<float>(spans + frames) / static_cast<float>(spans);
}

}  // namespace

ImportedCharacter takeAlone(const ImportedCharacter& file, std::size_t take) {
  return {.bones = file.bones,
          .recordings = {file.recordings[take]},
          .hasSkeleton = true,
          .isCapture = file.isCapture};
}

ImportedCharacter reexpressed(ImportedCharacter file, Random& random) {
  ImportedCharacter known = file;
  standUp(known);
  for (std::size_t bone = 0; bone < file.bones.size(); ++bone) {
    file.bones[bone].role = known.bones[bone].role;
  }
  addBones(file, random);
  changeRestPose(file, random);
  const auto quarterTurns = [&](Vec3 axis) {
    return glm::angleAxis(glm::radians(90.0F * static_cast<float>(drawBelow(random, 4))), axis);
  };
  const Quat tilt = quarterTurns(leftward);
  const Quat turn = tilt * quarterTurns(upward);
  place(file, {std::array{1.0F, 100.0F, 0.01F, 39.37F}[drawBelow(random, 4)], turn});
  const std::size_t naming = drawBelow(random, 3);
  for (std::size_t bone = 0; bone < file.bones.size() && naming > 0; ++bone) {
    std::string& name = file.bones[bone].name;
    name = naming == 1 ? std::string("take7:").append(name)
                       : std::string("joint").append(std::to_string(bone));
  }
  pad(file, random);
  return file;
}

float largestDifference(const Rig& rig, const Clip& one, const Clip& other) {
  if (one.keys.size() != other.keys.size()) {
    return INFINITY;
  }
  float largest = 0;
  for (std::size_t first = 0; first < one.keys.size(); first += rig.bones.size()) {
    const std::vector<Joint> ones = inModelSpace(rig, &one.keys[first]);
    const std::vector<Joint> others = inModelSpace(rig, &other.keys[first]);
    for (std::size_t bone = 0; bone < ones.size(); ++bone) {
      const Quat between = glm::conjugate(ones[bone].rotation) * others[bone].rotation;
      largest = std::max(largest, glm::degrees(glm::length(vectorOf(between))));
    }
  }
  return largest;
}

}  // namespace throng::test
