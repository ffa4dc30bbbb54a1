#include "simcore/anim/rig.h"

namespace throng {

Index Rig::findClip(std::string_view name) const {
  const auto found = clipNames.find(name);
  return found != clipNames.end() ? found->second : noIndex;
}

Index Rig::findBone(std::string_view name) const {
  return throng::findBone(bones, name);
}

Index findBone(std::span<const Bone> bones, std::string_view name) {
  auto found = std::ranges::find(bones, name, &Bone::name);
  if (found == bones.end()) {
    found = std::ranges::find(bones, plainName(name),
                              [](const Bone& bone) { return plainName(bone.name); });
  }
  return found != bones.end() ? static_cast<Index>(found - bones.begin()) : noIndex;
}

std::optional<RigSocket> Rig::findSocket(std::string_view name) const {
  if (const auto socket = std::ranges::find(sockets, name, &RigSocket::name);
      socket != sockets.end()) {
    return *socket;
  }
  const Index bone = findBone(name);
  if (bone == noIndex) {
    return std::nullopt;
  }
  return RigSocket{bones[bone].name, bone, {bones[bone].axes, bones[bone].position}};
}

const Clip& Rig::originalOf(Index clip) const {
  const auto found = std::ranges::find(clips, clip, &Clip::shortSteps);
  const Clip& own = found != clips.end() ? *found : clips[clip];
  return own.original != noIndex ? clips[own.original] : own;
}

Joint Rig::referenceOf(Index bone) const {
  const Index parent = bones[bone].parent;
  return {.position =
              bones[bone].position - (parent == noIndex ? Vec3(0) : bones[parent].position)};
}

std::string plainName(std::string_view name) {
  std::string plain(name.substr(name.find_last_of(":|") + 1));
  for (char& letter : plain) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return plain;
}

}  // namespace throng
