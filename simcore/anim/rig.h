#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <glm/gtc/quaternion.hpp>

#include "simcore/types/objects/character.h"

namespace throng {

using Quat = glm::quat;

/// A rotation and a position. In a clip they are relative to the parent bone, and the rotation is
/// from the reference pose, in which every bone's axes count as aligned with the character's.
struct alignas(16) Joint {
  Quat rotation{1, 0, 0, 0};
  Vec3 position{0};
};

/// Returns `inner`, which is relative to `outer`, in the parent space of `outer`.
inline Joint operator*(const Joint& outer, const Joint& inner) {
  return {outer.rotation * inner.rotation, outer.position + outer.rotation * inner.position};
}

/// Returns `joint` relative to `outer`. This is the inverse of `operator*`.
inline Joint relativeTo(const Joint& outer, const Joint& joint) {
  const Quat back = glm::conjugate(outer.rotation);
  return {back * joint.rotation, back * (joint.position - outer.position)};
}

struct Bone {
  std::string name;
  Index parent = noIndex;  ///< A parent comes before its children.
  Vec3 position{0};        ///< In the reference pose, relative to the feet.
  Quat axes{1, 0, 0, 0};   ///< The bone's axes in the reference pose, as its file has them.
  BodyPart part = BodyPart::Pelvis;
  bool isMinor = false;  ///< A finger or the like, which is not animated at a distance.
  BoneRole role = BoneRole::None;
  bool mayTranslate = true;  ///< False once it is known that no clip moves it from its place.
};

/// An animation clip. It plays in place: the root's steady motion has been removed.
struct Clip {
  static constexpr int mostCycles = 6;

  std::string name;
  float duration = 0;
  Vec2 velocity{0};        ///< The ground velocity at which the feet do not slide.
  bool hadTravel = false;  ///< Whether `velocity` came from root motion, not from the feet.
  int cycles = 1;          ///< The number of gait cycles, of two steps each.
  float stancePhase = 0;   ///< From 0 to 1: where in a cycle the body passes over the left foot.
  Index shortSteps = noIndex;  ///< An unnamed copy with shorter steps, for walking slowly.
  /// Every bone's joint, frame by frame. Frames are evenly spaced from the clip's start to its end.
  /// A pack may leave the keys out.
  std::vector<Joint> keys;
  Index longSteps = noIndex;  ///< A variant with longer steps, for walking briskly.
  Index slowSteps = noIndex;  ///< A variant for an amble, between this and its short steps.
  Index original = noIndex;   ///< For a variant, the clip whose name games know it by.
  std::vector<ClipMarker> markers;

  float speed() const { return glm::length(velocity); }
  bool travels() const { return speed() > 0.1F; }
  float cycleSeconds() const { return duration / static_cast<float>(cycles); }
};

/// Where an attachment goes, in the reference pose.
struct RigSocket {
  std::string name;
  Index bone = noIndex;
  Joint place;     ///< Relative to the feet.
  float size = 1;  ///< Multiplies the size of what is put on it.
};

/// A character's skeleton and clips. It stands on the origin and faces +Z, in metres.
struct Rig {
  std::vector<Bone> bones;
  std::vector<Clip> clips;
  std::vector<RigSocket> sockets;
  std::map<std::string, Index, std::less<>> clipNames;  ///< A clip can have several names.
  float height = 0;
  float length = 0;  ///< From nose to tail, for a body that lies along the ground. Otherwise 0.

  Index findClip(std::string_view name) const;
  Index findBone(std::string_view name) const;
  /// Returns the socket with this name, or else a socket at the bone with this name.
  std::optional<RigSocket> findSocket(std::string_view name) const;
  /// Returns the clip that a variant or a short-step clip stands for, or else the clip itself.
  const Clip& originalOf(Index clip) const;
  /// Returns a bone's reference pose relative to its parent, as in a clip's keys.
  Joint referenceOf(Index bone) const;
};

/// Finds a bone by its exact name, or else by `plainName`.
Index findBone(std::span<const Bone> bones, std::string_view name);

/// A bone's name in lower case, without a namespace such as "rig:".
std::string plainName(std::string_view name);

}  // namespace throng
