#include "simcore/pack/rig_section.h"

#include <sections_generated.h>

namespace throng {
namespace {

bool isWithin(float number, float low, float high) {
  return number >= low && number <= high;
}

bool holds(const std::vector<float>& numbers, std::size_t count) {
  return numbers.size() == count &&
         std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= 1e6F; });
}

Vec3 pointAt(const float* numbers) {
  return {numbers[0], numbers[1], numbers[2]};
}

template <class Number>
Quat rotationAt(const Number* numbers) {
  return glm::normalize(Quat(numbers[3], numbers[0], numbers[1], numbers[2]));
}

bool addBone(Rig& rig, const fb::BoneT& bone) {
  if (bone.parent < noIndex || bone.parent >= std::ssize(rig.bones) || !holds(bone.position, 3) ||
      !holds(bone.axes, 4) || bone.part > static_cast<int>(BodyPart::Ignore) ||
      bone.role > static_cast<int>(BoneRole::Toe)) {
    return false;
  }
  rig.bones.push_back({bone.name, bone.parent, pointAt(bone.position.data()),
                       rotationAt(bone.axes.data()), static_cast<BodyPart>(bone.part), bone.isMinor,
                       static_cast<BoneRole>(bone.role), false});
  return true;
}

bool isSound(const fb::ClipT& clip, std::size_t bones) {
  return !clip.names.empty() && isWithin(clip.duration, 1e-3F, 1e6F) && holds(clip.velocity, 2) &&
         clip.cycles >= 1 && clip.cycles <= Clip::mostCycles && isWithin(clip.stancePhase, 0, 1) &&
         clip.frames != 1 && clip.rotations.size() == 4 * bones * clip.frames &&
         holds(clip.positions, 3 * clip.movingBones.size() * clip.frames) &&
         std::ranges::all_of(clip.movingBones, [&](std::size_t bone) { return bone < bones; });
}

bool addClip(Rig& rig, const fb::ClipT& packed) {
  const std::size_t bones = rig.bones.size();
  if (!isSound(packed, bones)) {
    return false;
  }
  for (const std::string& name : packed.names) {
    if (!name.empty()) {
      rig.clipNames[name] = static_cast<Index>(rig.clips.size());
    }
  }
  Clip& clip = rig.clips.emplace_back(Clip{packed.names.front(),
                                           packed.duration,
                                           {packed.velocity[0], packed.velocity[1]},
                                           packed.hadTravel,
                                           packed.cycles,
                                           packed.stancePhase,
                                           packed.shortSteps});
  for (const std::uint16_t bone : packed.movingBones) {
    rig.bones[bone].mayTranslate = true;
  }
  clip.longSteps = packed.longSteps;
  clip.slowSteps = packed.slowSteps;
  clip.original = packed.original;
  for (const auto& marker : packed.markers) {
    clip.markers.push_back({marker->name, marker->time});
  }
  clip.keys.reserve(bones * packed.frames);
  const float* position = packed.positions.data();
  for (std::size_t first = 0; first < bones * packed.frames; first += bones) {
    for (Index bone = 0; bone < std::ssize(rig.bones); ++bone) {
      clip.keys.push_back(
          {rotationAt(&packed.rotations[4 * (first + bone)]), rig.referenceOf(bone).position});
    }
    for (const std::uint16_t bone : packed.movingBones) {
      clip.keys[first + bone].position = pointAt(std::exchange(position, position + 3));
    }
  }
  return true;
}

bool addSocket(Rig& rig, const fb::SocketT& socket) {
  if (socket.bone < 0 || socket.bone >= std::ssize(rig.bones) || !holds(socket.position, 3) ||
      !holds(socket.rotation, 4) || !isWithin(socket.size, 1e-6F, 1e6F)) {
    return false;
  }
  rig.sockets.push_back({socket.name,
                         socket.bone,
                         {rotationAt(socket.rotation.data()), pointAt(socket.position.data())},
                         socket.size});
  return true;
}

bool fillRig(Rig& rig, const fb::RigT& packed) {
  rig.height = packed.height;
  rig.length = packed.length;
  const auto mayBeClip = [&](Index clip) {
    return clip >= noIndex && clip < std::ssize(packed.clips);
  };
  return isWithin(rig.height, 1e-6F, 1e6F) && isWithin(rig.length, 0, 1e6F) &&
         !packed.bones.empty() &&
         std::ranges::all_of(packed.bones, [&](const auto& bone) { return addBone(rig, *bone); }) &&
         std::ranges::all_of(packed.clips,
                             [&](const auto& clip) {
                               return mayBeClip(clip->shortSteps) && mayBeClip(clip->longSteps) &&
                                      mayBeClip(clip->slowSteps) && mayBeClip(clip->original) &&
                                      addClip(rig, *clip);
                             }) &&
         std::ranges::all_of(packed.sockets,
                             [&](const auto& socket) { return addSocket(rig, *socket); });
}

}  // namespace

Result<std::shared_ptr<const Rigs>> Rigs::load(ByteView section) {
  const Error malformed{"the rig section is malformed"};
  if (!flatbuffers::Verifier(section.data(), section.size()).VerifyBuffer<fb::RigSection>()) {
    return malformed;
  }
  fb::RigSectionT packed;
  flatbuffers::GetRoot<fb::RigSection>(section.data())->UnPackTo(&packed);
  auto rigs = std::make_shared<Rigs>();
  rigs->contentHash_ = hashBytes(section);
  for (const auto& rig : packed.rigs) {
    if (!fillRig(rigs->rigs_.emplace_back(), *rig)) {
      return malformed;
    }
  }
  return std::shared_ptr<const Rigs>(rigs);
}

bool Rigs::hasClipData() const {
  return std::ranges::none_of(rigs_, [](const Rig& rig) {
    return std::ranges::any_of(rig.clips, [](const Clip& clip) { return clip.keys.empty(); });
  });
}

}  // namespace throng
