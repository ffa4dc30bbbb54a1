#include "model/character/character_asset.h"

#include <ranges>
#include <set>

#include "model/character/anatomy.h"
#include "model/character/binding.h"
#include "model/character/clip_maker.h"
#include "model/character/frames.h"
#include "model/character/loops.h"
#include "model/character/mirroring.h"
#include "model/character/pops.h"
#include "model/character/simplify.h"
#include "simcore/anim/humanoid_map.h"
#include "simcore/anim/post_process/turns.h"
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

/// Returns a part of a motion, moved to start where the whole does.
SampledMotion trimmed(std::span<const Bone> bones, const SampledMotion& motion, LoopFrames range) {
  SampledMotion part = framesOf(motion, bones.size(), range.first, range.last);
  const Index pelvis = landmarksOf(bones).pelvis;
  const Vec3 shift = atHeight(flat(motion.keys[pelvis].position - part.keys[pelvis].position), 0);
  for (Joint& key : part.keys) {
    key.position += shift;
  }
  return part;
}

/// Turns a motion about the vertical, so that on the whole it faces +Z.
void faceForward(std::span<const Bone> bones, SampledMotion& motion) {
  const Index pelvis = landmarksOf(bones).pelvis;
  Vec3 facing(0);
  for (std::size_t key = pelvis; key < motion.keys.size(); key += bones.size()) {
    facing += motion.keys[key].rotation * glm::conjugate(bones[pelvis].axes) * forward;
  }
  const Joint turn{glm::angleAxis(-std::atan2(facing.x, facing.z), upward)};
  for (Joint& key : motion.keys) {
    key = turn * key;
  }
}

/// Whether a name is one of those that locomotion looks for.
bool namesAGait(const std::string& name) {
  return std::ranges::count(std::array{"walk", "jog", "run", "sprint"}, plainName(name)) > 0;
}

/// Returns a gait without padding, and cut to a stride unless it loops already. An authored clip
/// that does not loop may be a start or a turn, so it is cut only if it has a gait's name.
/// `used` starts as the motion's frames in its take, and is narrowed to those that are kept.
SampledMotion looped(std::span<const Bone> bones, const SampledMotion& motion, bool mayCut,
                     LoopFrames& used) {
  const auto [first, last] = unpaddedFramesOf(motion, bones.size());
  SampledMotion moving = framesOf(motion, bones.size(), first, last);
  const auto stride = findStride(bones, moving);
  if (!stride || !makeClip(bones, cutLoop(bones, moving, *stride)).travels()) {
    return motion;
  }
  const float strides =
      static_cast<float>(last - first) / static_cast<float>(stride->last - stride->first);
  // A take that starts, walks and stops also ends as it began.
  if (isClosed(bones, moving) && strides < 1.25F) {
    used = {used.first + first, used.first + last};
    return moving;
  }
  if (!mayCut) {
    return motion;
  }
  used = {used.first + first + stride->first, used.first + first + stride->last};
  return cutLoop(bones, moving, *stride);
}

Result<Clip> clipFor(const CharacterAsset& asset, const ClipSource& entry,
                     const ImportedCharacter* source, ClipOrigin& origin) {
  const std::vector<Bone>& bones = asset.rig.bones;
  auto motion = takeFor(asset, entry, source);
  if (!motion) {
    return motion.error();
  }
  const std::size_t spans = motion->keys.size() / bones.size() - 1;
  origin.take = *motion;
  origin.used = {0, spans};
  if (entry.start > 0 || entry.end > 0) {
    const auto frameAt = [&](float seconds) {
      return std::min<std::size_t>(
          spans, std::lround(seconds / motion->duration * static_cast<float>(spans)));
    };
    const LoopFrames range{frameAt(entry.start), entry.end > 0 ? frameAt(entry.end) : spans};
    if (range.first >= range.last) {
      return Error{"its start and end leave nothing of a take of " +
                   formatNumber(std::round(100.0 * motion->duration) / 100) + " s"};
    }
    *motion = trimmed(bones, *motion, range);
    origin.used = range;
    // An actor turns about in a long take.
    if (source != nullptr && source->isCapture) {
      faceForward(bones, *motion);
    }
  }
  if (entry.cutToLoop && !(source != nullptr && source->isBuiltIn)) {
    // A capture that only takes a step or two, as a boxer does, is no walk.
    const bool isCapturedGait =
        source != nullptr && source->isCapture &&
        makeClip(bones, withoutPadding(*motion, bones.size())).speed() > 0.1F * asset.rig.height;
    *motion = looped(bones, *motion, isCapturedGait || namesAGait(entry.name), origin.used);
  }
  Clip clip = makeClip(bones, entry.mirror ? mirrored(bones, *motion) : *motion);
  if (source != nullptr && isRetargeted(bones, *source)) {
    smoothPops(asset.rig, clip);
  }
  return clip;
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

void scaleMesh(std::vector<Submesh>& submeshes, float scale) {
  for (Submesh& submesh : submeshes) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.position *= scale;
    }
  }
}

SkinPtr scaledSkin(Skin skin, float scale) {
  for (std::vector<Submesh>& level : skin.levels) {
    scaleMesh(level, scale);
  }
  return std::make_shared<Skin>(std::move(skin));
}

}  // namespace

CharacterAsset makeCharacterAsset(ImportedCharacter imported, const std::string& fileName,
                                  std::span<const BodyPartRoot> corrections) {
  CharacterAsset asset{.placement = standUp(imported, corrections)};
  Rig& rig = asset.rig;
  rig.bones = imported.bones;
  asset.skin = std::make_shared<Skin>(makeSkin(imported.submeshes));
  asset.submeshes = imported.submeshes;
  const Vec3 size = boundsOf(asset).size();
  rig.height = std::max(size.y, 0.001F);
  rig.length = size.z > 0.9F * size.y && !HumanoidMap(rig.bones).isHumanoid ? size.z : 0;
  for (const SampledMotion& recording : imported.recordings) {
    LoopFrames used{};
    Clip clip = makeClip(
        rig.bones, imported.isCapture ? recording : looped(rig.bones, recording, false, used));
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
  asset.rig.length *= scale;
  for (Bone& bone : asset.rig.bones) {
    bone.position *= scale;
  }
  for (RigSocket& socket : asset.rig.sockets) {
    socket.place.position *= scale;
    socket.size *= socket.name == "head" ? scale : 1;
  }
  for (Clip& clip : asset.rig.clips) {
    clip.velocity *= scale;
    for (Joint& key : clip.keys) {
      key.position *= scale;
    }
  }
  scaleMesh(asset.submeshes, scale);
  asset.skin = scaledSkin(*asset.skin, scale);
  for (Piece& piece : asset.pieces) {
    piece.skin = scaledSkin(*piece.skin, scale);
  }
  return asset;
}

void addClip(Rig& rig, Clip clip) {
  const Index index =
      rig.clipNames.try_emplace(clip.name, static_cast<Index>(rig.clips.size())).first->second;
  rig.clips.resize(std::max<std::size_t>(rig.clips.size(), index + 1));
  rig.clips[index] = std::move(clip);
  for (Clip& other : rig.clips) {
    other.original = other.original == index ? noIndex : other.original;
  }
}

Result<SampledMotion> takeFor(const CharacterAsset& asset, const ClipSource& entry,
                              const ImportedCharacter* source) {
  if (source == nullptr) {
    const std::string& name = entry.take.empty() ? entry.name : entry.take;
    const Index clip = asset.rig.findClip(name.substr(name.find_last_of('|') + 1));
    return clip != noIndex ? Result<SampledMotion>(motionOf(asset.rig, asset.rig.clips[clip]))
                           : Error{"the model has no take called " + inQuotes(name)};
  }
  const auto take = findTake(*source, entry);
  return take ? bindMotion(asset.rig.bones, asset.placement, *source, *take, entry.bodyParts)
              : take.error();
}

Status addClip(CharacterAsset& asset, const ClipSource& entry, const ImportedCharacter* source) {
  ClipOrigin& origin = asset.origins[entry.name] = {};
  if (source != nullptr && !source->isBuiltIn && isRetargeted(asset.rig.bones, *source)) {
    const auto take = findTake(*source, entry);
    origin.skeleton = take ? standingTake(*source, *take, entry.bodyParts).bones : origin.skeleton;
  }
  auto clip = clipFor(asset, entry, source, origin);
  if (!clip) {
    return clip.error();
  }
  clip->name = entry.name;
  clip->markers = entry.markers;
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
  offer("walkBack", {"walking_back", "walk_back", "walkback"});
  offer("death", {"death"});
  offer("wave", {"wave"});
}

}  // namespace throng::inline model
