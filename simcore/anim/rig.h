#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <glm/gtc/quaternion.hpp>

#include "simcore/types/character.h"

namespace throng {

using Quat = glm::quat;

/// A rotation and a position. In a clip they are relative to the parent bone, and the rotation is
/// from the reference pose, in which every bone counts as square to the character.
struct alignas(16) Joint {
  Quat rotation{1, 0, 0, 0};
  Vec3 position{0};
};

/// `inner`, which is relative to `outer`, in the space that that is in.
inline Joint operator*(const Joint& outer, const Joint& inner) {
  return {outer.rotation * inner.rotation, outer.position + outer.rotation * inner.position};
}

/// The other way: `joint`, relative to `outer`.
inline Joint relativeTo(const Joint& outer, const Joint& joint) {
  const Quat back = glm::conjugate(outer.rotation);
  return {back * joint.rotation, back * (joint.position - outer.position)};
}

/// What a bone is in a humanoid. Its part gives its side. Packs number these by their order.
enum class BoneRole : std::uint8_t {
  None,
  Pelvis,
  Spine,
  Neck,
  Head,
  Collar,
  UpperArm,
  Forearm,
  Hand,
  Thigh,
  Shin,
  Foot,
  Toe,
};

struct Bone {
  std::string name;
  Index parent = noIndex;  ///< It comes earlier.
  Vec3 position{0};        ///< In the reference pose, from the feet.
  Quat axes{1, 0, 0, 0};   ///< Its own, in the reference pose, as its file has them.
  BodyPart part = BodyPart::Pelvis;
  bool isDetail = false;  ///< A finger or the like, which a distant pose leaves still.
  BoneRole role = BoneRole::None;
};

/// It plays in place: a root's steady travel has been taken out.
struct Clip {
  static constexpr int mostCycles = 6;

  std::string name;
  float duration = 0;
  Vec2 velocity{0};        ///< Over the ground, at which its feet do not slide.
  bool hadTravel = false;  ///< The velocity is its root's, and not read from its feet.
  int cycles = 1;          ///< Of two steps each.
  float stancePhase = 0;   ///< From 0 to 1: where in a cycle the body passes over the left foot.
  Index shortSteps = noIndex;  ///< A twin with no name, for walking slowly.
  std::vector<Joint> keys;     ///< Every bone of each frame in turn. Frames are evenly spaced, from
                               ///< the start to the end. A pack may leave them out.

  float speed() const { return glm::length(velocity); }
  bool travels() const { return speed() > 0.1F; }
  float cycleSeconds() const { return duration / static_cast<float>(cycles); }
};

/// Where an attachment goes, in the reference pose.
struct Mount {
  std::string name;
  Index bone = noIndex;
  Joint place;  ///< From the feet.
};

/// A character's skeleton and clips. It stands on the origin and faces +Z, in metres.
struct Rig {
  std::vector<Bone> bones;
  std::vector<Clip> clips;
  std::vector<Mount> sockets;
  std::map<std::string, Index, std::less<>> clipNames;  ///< A clip can have more than one.
  float height = 0;

  Index findClip(std::string_view name) const;
  /// By its exact name, or else by `plainName`.
  Index findBone(std::string_view name) const;
  /// A socket, or else a bone.
  std::optional<Mount> findSocket(std::string_view name) const;
  /// The clip that one with short steps was made from, or else the clip itself.
  const Clip& originalOf(Index clip) const;
  /// In the form of a clip's keys.
  Joint referenceOf(Index bone) const;
};

/// A bone's name in lower case, without a namespace such as "rig:".
std::string plainName(std::string_view name);

}  // namespace throng
