#include "simcore/anim/humanoid_map.h"

#include <ranges>

namespace throng {
namespace {

bool isWhole(const Limb& limb) {
  return std::min({limb.upper, limb.lower, limb.end}) != noIndex;
}

/// Returns a limb's length, or 0 if either segment has almost no length.
float lengthOf(std::span<const Bone> bones, const Limb& limb) {
  const float upper = glm::distance(bones[limb.upper].position, bones[limb.lower].position);
  const float lower = glm::distance(bones[limb.lower].position, bones[limb.end].position);
  return std::min(upper, lower) > 1e-4F ? upper + lower : 0;
}

std::vector<Index> parentsIn(std::span<const Bone> bones) {
  std::vector<Index> parents(bones.size());
  std::ranges::transform(bones, parents.begin(), &Bone::parent);
  return parents;
}

}  // namespace

HumanoidMap::HumanoidMap(std::span<const Bone> bones) : parents(parentsIn(bones)) {
  findRoles(bones);
  if (standsUpright(bones)) {
    reparent(bones);
    isHumanoid = sort();
  }
  if (!isHumanoid) {
    parents = parentsIn(bones);
    sort();
  }
}

void HumanoidMap::findRoles(std::span<const Bone> bones) {
  for (Index index = 0; index < std::ssize(bones); ++index) {
    const bool isRight = isOnTheRight(bones[index].part);
    Limb& arm = arms[isRight ? 1 : 0];
    Limb& leg = legs[isRight ? 1 : 0];
    const auto placeOf = [&](BoneRole role) -> Index* {
      switch (role) {
        case BoneRole::None:
          break;
        case BoneRole::Pelvis:
          return &pelvis;
        case BoneRole::Spine:
          return &spine.emplace_back();
        case BoneRole::Neck:
          return &neck.emplace_back();
        case BoneRole::Head:
          return &head;
        case BoneRole::Collar:
          return &arm.extra;
        case BoneRole::UpperArm:
          return &arm.upper;
        case BoneRole::Forearm:
          return &arm.lower;
        case BoneRole::Hand:
          return &arm.end;
        case BoneRole::Thigh:
          return &leg.upper;
        case BoneRole::Shin:
          return &leg.lower;
        case BoneRole::Foot:
          return &leg.end;
        case BoneRole::Toe:
          return &leg.extra;
      }
      return nullptr;
    };
    if (Index* place = placeOf(bones[index].role)) {
      *place = index;
    }
  }
}

bool HumanoidMap::standsUpright(std::span<const Bone> bones) {
  if (pelvis == noIndex || head == noIndex || spine.empty() ||
      !std::ranges::all_of(arms, isWhole) || !std::ranges::all_of(legs, isWhole)) {
    return false;
  }
  armLength = std::min(lengthOf(bones, arms[0]), lengthOf(bones, arms[1]));
  legLength = std::min(lengthOf(bones, legs[0]), lengthOf(bones, legs[1]));
  const Vec3 trunk = bones[head].position - bones[pelvis].position;
  return armLength > 0 && legLength > 0 && trunk.y > glm::length(flat(trunk));
}

void HumanoidMap::reparent(std::span<const Bone> bones) {
  const auto hangsFromAnotherPart = [&](Index bone, BodyPart part) {
    return parents[bone] == noIndex || bones[parents[bone]].part != part;
  };
  for (const Limb& arm : arms) {
    const Index top = arm.extra != noIndex ? arm.extra : arm.upper;
    if (hangsFromAnotherPart(top, bones[top].part) && hangsFromAnotherPart(top, BodyPart::Spine)) {
      parents[top] = spine.back();
    }
  }
  for (const Limb& leg : legs) {
    if (hangsFromAnotherPart(leg.upper, bones[leg.upper].part) &&
        hangsFromAnotherPart(leg.upper, BodyPart::Pelvis)) {
      parents[leg.upper] = pelvis;
    }
    if (hangsFromAnotherPart(leg.end, bones[leg.end].part)) {
      parents[leg.end] = leg.lower;
    }
  }
}

bool HumanoidMap::sort() {
  const std::size_t count = parents.size();
  std::vector<std::vector<Index>> children(count);
  std::vector<Index> open;
  for (auto bone = static_cast<Index>(count); bone-- > 0;) {
    (parents[bone] == noIndex ? open : children[parents[bone]]).push_back(bone);
  }
  order.clear();
  ranks_.assign(count, 0);
  sizes_.assign(count, 1);
  while (!open.empty()) {
    const Index bone = open.back();
    open.pop_back();
    ranks_[bone] = order.size();
    order.push_back(bone);
    open.insert(open.end(), children[bone].begin(), children[bone].end());
  }
  for (std::size_t rank = order.size(); rank-- > 0;) {
    if (const Index parent = parents[order[rank]]; parent != noIndex) {
      sizes_[parent] += sizes_[order[rank]];
    }
  }
  return order.size() == count;
}

}  // namespace throng
