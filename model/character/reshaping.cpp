#include "model/character/reshaping.h"

#include <ranges>

#include "simcore/anim/humanoid_map.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// A scaling about a line through `origin`, or with no `axis` about that point.
struct Swelling {
  Vec3 origin{0};
  Vec3 axis{0};
  float gain = 0;

  Vec3 shiftOf(Vec3 point) const {
    const Vec3 offset = point - origin;
    return (offset - axis * glm::dot(offset, axis)) * gain;
  }
};

/// A creature's trunk lies along Z, and each limb along the line from its bone's parent.
std::vector<Swelling> swellingsOfCreature(std::span<const Bone> bones, const Build& build) {
  std::vector<Swelling> all;
  for (const Bone& bone : bones) {
    const Vec3 from = bone.parent != noIndex ? bones[bone.parent].position : bone.position;
    if (bone.part == BodyPart::Head) {
      const bool isFirst = bone.parent == noIndex || bones[bone.parent].part != BodyPart::Head;
      all.push_back(isFirst ? Swelling{bone.position, Vec3(0), build.headSize - 1}
                            : all[bone.parent]);
    } else {
      const bool isTrunk = bone.part == BodyPart::Pelvis || bone.part == BodyPart::Spine;
      all.push_back({bone.position,
                     isTrunk ? Vec3(0, 0, 1) : unitOr(bone.position - from, {0, 1, 0}),
                     (build.girth - 1) * (isTrunk ? 1 : 0.4F)});
    }
  }
  return all;
}

std::vector<Swelling> swellingsOf(std::span<const Bone> bones, const Build& build) {
  const float gain = build.girth - 1;
  const HumanoidMap humanoid(bones);
  if (!humanoid.isHumanoid) {
    return swellingsOfCreature(bones, build);
  }
  std::vector<std::optional<Swelling>> own(bones.size());
  const auto alongSpine = [&](Index bone, float share) {
    own[bone] = {bones[bone].position, {0, 1, 0}, gain * share};
  };
  const auto along = [&](Index bone, Index end, float share) {
    own[bone] = {bones[bone].position,
                 unitOr(bones[end].position - bones[bone].position, {0, 1, 0}), gain * share};
  };
  alongSpine(humanoid.pelvis, 0.9F);
  for (const Index bone : humanoid.spine) {
    alongSpine(bone, bone == humanoid.spine.back() && humanoid.spine.size() > 1 ? 0.6F : 1);
  }
  for (const Index bone : humanoid.neck) {
    alongSpine(bone, 0.5F);
  }
  own[humanoid.head] = {bones[humanoid.head].position, Vec3(0), build.headSize - 1};
  for (const Limb& limb :
       {humanoid.arms[0], humanoid.arms[1], humanoid.legs[0], humanoid.legs[1]}) {
    along(limb.upper, limb.lower, 0.75F);
    along(limb.lower, limb.end, 0.45F);
    own[limb.end] = Swelling();
  }
  std::vector<Swelling> all(bones.size());
  for (const Index bone : humanoid.order) {
    const Index parent = humanoid.parents[bone];
    all[bone] = own[bone].value_or(parent != noIndex ? all[parent] : Swelling());
  }
  return all;
}

}  // namespace

SkinPtr reshaped(const SkinPtr& skin, std::span<const Bone> bones, const Build& build) {
  if (build.girth == 1 && build.headSize == 1) {
    return skin;
  }
  const std::vector<Swelling> swellings = swellingsOf(bones, build);
  auto own = std::make_shared<Skin>(*skin);
  for (Submesh& submesh : own->levels | std::views::join) {
    for (SkinVertex& vertex : submesh.vertices) {
      Vec3 shift(0);
      for (int rank = 0; rank < 4; ++rank) {
        shift += vertex.weights[rank] *
                 swellings[static_cast<std::size_t>(vertex.bones[rank])].shiftOf(vertex.position);
      }
      vertex.position += shift;
    }
  }
  return own;
}

}  // namespace throng::inline model
