#include "model/character/rig_hints.h"

namespace throng::inline model {
namespace {

/// How much a bone moves relative to its parent.
struct Travel {
  bool turns = false;
  bool swings = false;  ///< Whether its parent swings it about, and does not only twist.
  float nearest = INFINITY;
  float farthest = 0;
};

Travel travelOf(const ImportedCharacter& imported, std::size_t bone) {
  const std::size_t count = imported.bones.size();
  const Index parent = imported.bones[bone].parent;
  const Index above = std::max(imported.bones[parent].parent, 0);
  const auto wayIn = [&](const SampledMotion& take, std::size_t first) {
    const Joint* frame = &take.keys[first];
    return glm::normalize(glm::conjugate(frame[above].rotation) *
                          (frame[bone].position - frame[parent].position));
  };
  Travel travel;
  for (const SampledMotion& take : imported.recordings) {
    const Joint start = relativeTo(take.keys[parent], take.keys[bone]);
    for (std::size_t first = 0; first < take.keys.size(); first += count) {
      const Joint local = relativeTo(take.keys[first + parent], take.keys[first + bone]);
      travel.turns = travel.turns || std::abs(glm::dot(start.rotation, local.rotation)) < 0.99999F;
      travel.swings = travel.swings || glm::dot(wayIn(take, 0), wayIn(take, first)) < 0.99999F;
      travel.nearest = std::min(travel.nearest, glm::length(local.position));
      travel.farthest = std::max(travel.farthest, glm::length(local.position));
    }
  }
  return travel;
}

}  // namespace

RigHints hintsFor(const ImportedCharacter& imported, std::span<const BodyPartRoot> corrections) {
  const std::vector<Bone>& bones = imported.bones;
  const bool hasSkin = !imported.submeshes.empty();
  std::vector<BoneHint> hints(bones.size(), {.isInert = true, .isStiff = !hasSkin});
  for (const Submesh& submesh : imported.submeshes) {
    for (const SkinVertex& vertex : submesh.vertices) {
      for (int rank = 0; rank < 4 && vertex.weights[rank] > 0; ++rank) {
        hints[static_cast<std::size_t>(vertex.bones[rank])].isInert = false;
      }
    }
  }
  // A stand-in mesh on a bone or two says nothing about the rest.
  constexpr int fewestSkinned = 5;
  if (hasSkin && std::ranges::count(hints, false, &BoneHint::isInert) < fewestSkinned) {
    hints.assign(bones.size(), {});
  }
  Bounds bounds;
  for (const Bone& bone : bones) {
    bounds.include(bone.position);
  }
  const float size = glm::length(bounds.size());
  for (std::size_t bone = bones.size(); bone-- > 0;) {
    const Index parent = bones[bone].parent;
    if (parent == noIndex) {
      continue;
    }
    if (!hasSkin) {
      const Travel travel = travelOf(imported, bone);
      hints[bone].isInert = hints[bone].isInert && !travel.turns;
      hints[bone].isLoose = travel.farthest - 1.3F * travel.nearest > 1e-3F * size;
      hints[parent].isStiff = hints[parent].isStiff && !travel.swings;
      hints[parent].bends = hints[parent].bends || travel.swings;
    }
    hints[parent].isInert = hints[parent].isInert && hints[bone].isInert && hasSkin;
  }
  return {corrections, std::move(hints), hasSkin};
}

}  // namespace throng::inline model
