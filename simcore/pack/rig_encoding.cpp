#include <sections_generated.h>

#include "simcore/pack/rig_section.h"

namespace throng {
namespace {

std::vector<float> numbersOf(Vec3 point) {
  return {point.x, point.y, point.z};
}

std::vector<float> numbersOf(Quat rotation) {
  return {rotation.x, rotation.y, rotation.z, rotation.w};
}

std::vector<std::uint16_t> movingBonesOf(const Rig& rig, const Clip& clip) {
  std::vector<std::uint16_t> moving;
  for (Index bone = 0; bone < std::ssize(rig.bones); ++bone) {
    const Vec3 still = rig.referenceOf(bone).position;
    bool moves = false;
    for (std::size_t key = bone; key < clip.keys.size(); key += rig.bones.size()) {
      moves |= glm::distance(clip.keys[key].position, still) > 1e-4F * rig.height;
    }
    if (moves) {
      moving.push_back(static_cast<std::uint16_t>(bone));
    }
  }
  return moving;
}

std::unique_ptr<fb::ClipT> encodeClip(const Rig& rig, Index index, bool withKeys) {
  const Clip& clip = rig.clips[index];
  auto packed = std::make_unique<fb::ClipT>();
  packed->names = {clip.name};
  for (const auto& [name, named] : rig.clipNames) {
    if (named == index && name != clip.name) {
      packed->names.push_back(name);
    }
  }
  packed->duration = clip.duration;
  packed->velocity = {clip.velocity.x, clip.velocity.y};
  packed->hadTravel = clip.hadTravel;
  packed->cycles = clip.cycles;
  packed->stancePhase = clip.stancePhase;
  packed->shortSteps = clip.shortSteps;
  packed->longSteps = clip.longSteps;
  packed->slowSteps = clip.slowSteps;
  packed->original = clip.original;
  for (const ClipMarker& marker : clip.markers) {
    fb::MarkerT& entry = *packed->markers.emplace_back(std::make_unique<fb::MarkerT>());
    entry.name = marker.name;
    entry.time = marker.time;
  }
  if (!withKeys) {
    return packed;
  }
  packed->frames = static_cast<std::uint32_t>(clip.keys.size() / rig.bones.size());
  packed->movingBones = movingBonesOf(rig, clip);
  for (const Joint& key : clip.keys) {
    for (const float number : {key.rotation.x, key.rotation.y, key.rotation.z, key.rotation.w}) {
      packed->rotations.push_back(
          static_cast<std::int16_t>(std::lround(std::clamp(number, -1.0F, 1.0F) * INT16_MAX)));
    }
  }
  for (std::size_t first = 0; first < clip.keys.size(); first += rig.bones.size()) {
    for (const std::uint16_t bone : packed->movingBones) {
      const Vec3 position = clip.keys[first + bone].position;
      packed->positions.insert(packed->positions.end(), {position.x, position.y, position.z});
    }
  }
  return packed;
}

std::unique_ptr<fb::RigT> encodeRig(const Rig& rig, bool withKeys) {
  auto packed = std::make_unique<fb::RigT>();
  packed->height = rig.height;
  packed->length = rig.length;
  for (const Bone& bone : rig.bones) {
    fb::BoneT& entry = *packed->bones.emplace_back(std::make_unique<fb::BoneT>());
    entry.name = bone.name;
    entry.parent = bone.parent;
    entry.position = numbersOf(bone.position);
    entry.axes = numbersOf(bone.axes);
    entry.part = static_cast<std::uint8_t>(bone.part);
    entry.isMinor = bone.isMinor;
    entry.role = static_cast<std::uint8_t>(bone.role);
  }
  for (Index clip = 0; clip < std::ssize(rig.clips); ++clip) {
    packed->clips.push_back(encodeClip(rig, clip, withKeys));
  }
  for (const RigSocket& socket : rig.sockets) {
    fb::SocketT& entry = *packed->sockets.emplace_back(std::make_unique<fb::SocketT>());
    entry.name = socket.name;
    entry.bone = socket.bone;
    entry.position = numbersOf(socket.place.position);
    entry.rotation = numbersOf(socket.place.rotation);
    entry.size = socket.size;
  }
  return packed;
}

}  // namespace

Bytes encodeRigSection(std::span<const Rig* const> rigs, bool withKeys) {
  fb::RigSectionT section;
  for (const Rig* rig : rigs) {
    section.rigs.push_back(encodeRig(*rig, withKeys));
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::RigSection::Pack(builder, &section));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

}  // namespace throng
