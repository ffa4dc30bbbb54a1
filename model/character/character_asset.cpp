#include "model/character/character_asset.h"

#include <ranges>
#include <set>

#include "model/character/anatomy.h"
#include "model/character/binding.h"
#include "model/character/clip_maker.h"
#include "model/character/simplify.h"
#include "simcore/anim/humanoid_map.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Returns a take's name without its armature prefix. A placeholder, as in BVH, becomes empty.
std::string takeName(const SampledMotion& recording) {
  const std::string name = recording.name.substr(recording.name.find_last_of('|') + 1);
  return name == "Motion" || name == "mixamo.com" ? "" : name;
}

Result<std::size_t> findTake(const ImportedCharacter& source, const ClipSource& entry) {
  const std::vector<SampledMotion>& takes = source.recordings;
  auto found = std::ranges::find(takes, plainName(entry.take.empty() ? entry.name : entry.take),
                                 [](const SampledMotion& take) { return plainName(take.name); });
  if (found == takes.end() &&
      (entry.take.empty() || (takes.size() == 1 && takeName(takes[0]).empty()))) {
    found = std::ranges::max_element(takes, {}, &SampledMotion::duration);
  }
  if (found == takes.end()) {
    return Error{takes.empty() ? "it holds no clips"
                               : "it has no take called " + inQuotes(entry.take)};
  }
  return static_cast<std::size_t>(found - takes.begin());
}

Result<Clip> clipFor(const CharacterAsset& asset, const ClipSource& entry,
                     const ImportedCharacter* source) {
  if (source == nullptr) {
    const std::string& name = entry.take.empty() ? entry.name : entry.take;
    const Index clip = asset.rig.findClip(name.substr(name.find_last_of('|') + 1));
    return clip != noIndex ? Result<Clip>(asset.rig.clips[clip])
                           : Error{"the model has no take called " + inQuotes(name)};
  }
  const auto take = findTake(*source, entry);
  const auto bound =
      take ? bindMotion(asset.rig.bones, asset.placement, *source, *take) : take.error();
  if (!bound) {
    return bound.error();
  }
  return makeClip(asset.rig.bones, source->isCapture && entry.cutToLoop
                                       ? cutToLoop(asset.rig.bones, *bound)
                                       : *bound);
}

/// Tries each word in turn, and returns the clip with the shortest name that contains it.
Index likeliestClip(const Rig& rig, std::initializer_list<const char*> words) {
  for (const char* word : words) {
    auto fitting = rig.clips | std::views::filter([&](const Clip& clip) {
                     return plainName(clip.name).find(word) != std::string::npos;
                   });
    if (!fitting.empty()) {
      return rig.findClip(std::ranges::min_element(fitting, {}, [](const Clip& clip) {
                            return clip.name.size();
                          })->name);
    }
  }
  return noIndex;
}

void addSocket(Rig& rig, const char* name, Index bone, bool hangs) {
  if (bone == noIndex || rig.bones[bone].parent == noIndex ||
      std::ranges::count(rig.sockets, name, &RigSocket::name) > 0) {
    return;
  }
  const Vec3 along = rig.referenceOf(bone).position;
  const Quat turn =
      hangs && glm::length(along) > 1e-6F ? Quat(Vec3(0, -1, 0), along) : Quat(1, 0, 0, 0);
  rig.sockets.push_back({name, bone, {turn, rig.bones[bone].position}});
}

/// Adds the "carry" socket in front of the chest, where both hands can hold something.
void addCarrySocket(Rig& rig) {
  const HumanoidMap humanoid(rig.bones);
  if (humanoid.isHumanoid && std::ranges::count(rig.sockets, "carry", &RigSocket::name) == 0) {
    const Vec3 shoulders =
        (rig.bones[humanoid.arms[0].upper].position + rig.bones[humanoid.arms[1].upper].position) /
        2.0F;
    rig.sockets.push_back({"carry",
                           humanoid.spine.back(),
                           {.position = shoulders + Vec3(0, -0.62F, 0.64F) * humanoid.armLength}});
  }
}

}  // namespace

CharacterAsset makeCharacterAsset(ImportedCharacter imported, const std::string& fileName) {
  CharacterAsset asset{.placement = standUp(imported)};
  Rig& rig = asset.rig;
  rig.bones = imported.bones;
  asset.skin = std::make_shared<Skin>(makeSkin(imported.submeshes));
  rig.height = std::max(boundsOf(asset).size().y, 0.001F);
  for (const SampledMotion& recording : imported.recordings) {
    Clip clip = makeClip(rig.bones, recording);
    const std::string name = takeName(recording).empty() ? fileName : takeName(recording);
    clip.name = name;
    for (int copy = 2; rig.findClip(clip.name) != noIndex; ++copy) {
      clip.name = name + " " + std::to_string(copy);
    }
    addClip(rig, std::move(clip));
  }
  return asset;
}

Bounds boundsOf(const CharacterAsset& asset) {
  Bounds bounds = boundsOf(asset.skin->levels[0]);
  if (!bounds.isEmpty()) {
    return bounds;
  }
  const std::vector<Bone>& bones = asset.rig.bones;
  std::set<Index> body = {landmarksOf(bones).pelvis};
  for (Index bone = 0; bone < std::ssize(bones); ++bone) {
    if (body.contains(bone) || body.contains(bones[bone].parent)) {
      body.insert(bone);
      bounds.include(bones[bone].position);
    }
  }
  return bounds;
}

CharacterAsset scaled(CharacterAsset asset, float scale) {
  if (scale == 1) {
    return asset;
  }
  asset.placement.scale *= scale;
  asset.placement.shift *= scale;
  asset.rig.height *= scale;
  for (Bone& bone : asset.rig.bones) {
    bone.position *= scale;
  }
  for (RigSocket& socket : asset.rig.sockets) {
    socket.place.position *= scale;
  }
  for (Clip& clip : asset.rig.clips) {
    clip.velocity *= scale;
    for (Joint& key : clip.keys) {
      key.position *= scale;
    }
  }
  auto skin = std::make_shared<Skin>(*asset.skin);
  for (Submesh& submesh : skin->levels | std::views::join) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.position *= scale;
    }
  }
  asset.skin = skin;
  return asset;
}

void addClip(Rig& rig, Clip clip) {
  const Index index =
      rig.clipNames.try_emplace(clip.name, static_cast<Index>(rig.clips.size())).first->second;
  rig.clips.resize(std::max<std::size_t>(rig.clips.size(), index + 1));
  rig.clips[index] = std::move(clip);
}

Status addClip(CharacterAsset& asset, const ClipSource& entry, const ImportedCharacter* source) {
  auto clip = clipFor(asset, entry, source);
  if (!clip) {
    return clip.error();
  }
  clip->name = entry.name;
  clip->shortSteps = noIndex;
  if (entry.speed >= 0) {
    clip->velocity = unitOr(clip->velocity, {0, 1}) * entry.speed;
  }
  addClip(asset.rig, std::move(*clip));
  return {};
}

void addDefaultAliases(Rig& rig) {
  const auto offer = [&](const char* name, std::initializer_list<const char*> words) {
    if (const Index clip = likeliestClip(rig, words); clip != noIndex) {
      rig.clipNames.emplace(name, clip);
    }
  };
  offer("idle", {"idle", "stand"});
  offer("walk", {"walk"});
  offer("run", {"run", "jog", "sprint"});
  offer("death", {"death"});
  offer("wave", {"wave"});
  const Landmarks marks = landmarksOf(rig.bones);
  addSocket(rig, "head", marks.head, false);
  addSocket(rig, "leftHand", marks.hands[0], true);
  addSocket(rig, "rightHand", marks.hands[1], true);
  addCarrySocket(rig);
}

}  // namespace throng::inline model
