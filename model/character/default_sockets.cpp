#include "model/character/default_sockets.h"

#include "model/character/anatomy.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {
namespace {

bool hasSocket(const Rig& rig, std::string_view name) {
  return std::ranges::count(rig.sockets, name, &RigSocket::name) > 0;
}

/// Returns the bounds of the vertices that pass a test, given their position and main bone.
template <class Test>
Bounds boundsWhere(const Skin& skin, Test test) {
  Bounds bounds;
  for (const Submesh& submesh : skin.levels[0]) {
    for (const SkinVertex& vertex : submesh.vertices) {
      if (test(vertex.position, static_cast<Index>(vertex.bones.x))) {
        bounds.include(vertex.position);
      }
    }
  }
  return bounds;
}

/// Places and sizes the socket so that what fits the mannequin's head fits this one.
void addHeadSocket(Rig& rig, const Skin& skin, Index head) {
  // The mannequin's crown: its mean width, and its height above the socket.
  constexpr float usualWidth = 0.185F;
  constexpr float usualHeight = 0.19F;
  const auto isInHead = [&](Vec3 /*point*/, Index bone) {
    return isWithinBranch(rig.bones, bone, head);
  };
  const Bounds whole = boundsWhere(skin, isInHead);
  const Bounds crown = boundsWhere(skin, [&](Vec3 point, Index bone) {
    return point.y > whole.high.y - 0.4F * whole.size().y && isInHead(point, bone);
  });
  const float size = crown.isEmpty() ? 0 : (crown.size().x + crown.size().z) / 2 / usualWidth;
  if (size > 1e-3F) {
    rig.sockets.push_back(
        {"head",
         head,
         {.position = atHeight(flat(crown.centre()), crown.high.y - usualHeight * size)},
         size});
  }
}

void addBackSocket(Rig& rig, const Skin& skin, const HumanoidMap& humanoid) {
  const Vec3 hips = rig.bones[humanoid.pelvis].position;
  const Vec3 shoulder = rig.bones[humanoid.arms[0].upper].position;
  const float trunk = shoulder.y - hips.y;
  Vec3 place = rig.bones[humanoid.spine.back()].position;
  place.y = hips.y + 0.72F * trunk;
  const Bounds chest = boundsWhere(skin, [&](Vec3 point, Index bone) {
    return rig.bones[bone].part == BodyPart::Spine && std::abs(point.y - place.y) < 0.3F * trunk;
  });
  place.z = chest.isEmpty() ? place.z - 0.25F * trunk : chest.low.z;
  rig.sockets.push_back({"back", humanoid.spine.back(), {.position = place}});
}

void addSocket(Rig& rig, const char* name, Index bone, bool hangs) {
  if (bone == noIndex || rig.bones[bone].parent == noIndex || hasSocket(rig, name)) {
    return;
  }
  const Vec3 along = rig.referenceOf(bone).position;
  const Quat turn =
      hangs && glm::length(along) > 1e-6F ? Quat(Vec3(0, -1, 0), along) : Quat(1, 0, 0, 0);
  rig.sockets.push_back({name, bone, {turn, rig.bones[bone].position}});
}

/// Adds the "carry" socket in front of the chest, where both hands can hold something.
void addCarrySocket(Rig& rig, const HumanoidMap& humanoid) {
  if (humanoid.isHumanoid && !hasSocket(rig, "carry")) {
    const Vec3 shoulders =
        (rig.bones[humanoid.arms[0].upper].position + rig.bones[humanoid.arms[1].upper].position) /
        2.0F;
    rig.sockets.push_back({"carry",
                           humanoid.spine.back(),
                           {.position = shoulders + Vec3(0, -0.62F, 0.64F) * humanoid.armLength}});
  }
}

}  // namespace

void addDefaultSockets(Rig& rig, const Skin& skin) {
  const HumanoidMap humanoid(rig.bones);
  if (humanoid.isHumanoid && !hasSocket(rig, "head")) {
    addHeadSocket(rig, skin, humanoid.head);
  }
  const Landmarks marks = landmarksOf(rig.bones);
  addSocket(rig, "head", marks.head, false);
  addSocket(rig, "leftHand", marks.hands[0], true);
  addSocket(rig, "rightHand", marks.hands[1], true);
  addCarrySocket(rig, humanoid);
  if (humanoid.isHumanoid && !hasSocket(rig, "back")) {
    addBackSocket(rig, skin, humanoid);
  }
}

}  // namespace throng::inline model
