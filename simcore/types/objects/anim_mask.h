#pragma once

#include "simcore/types/objects/character.h"

namespace throng {

struct BlendTarget {
  std::string startBone;
  float perBoneIncrease = 1;

  static void describe(auto& fields) {
    using B = BlendTarget;
    fields.add("startBone", &B::startBone, "It and every bone below it are in the mask.")
        .holds(FieldKind::Bone)
        .isIdentity();
    fields
        .add("perBoneIncrease", &B::perBoneIncrease,
             "The start bone's weight, and what each level below it adds.")
        .range(0, 1);
  }
};

struct BoneWeight {
  std::string bone;
  float weight = 1;

  static void describe(auto& fields) {
    fields.add("bone", &BoneWeight::bone, "This bone alone.").holds(FieldKind::Bone).isIdentity();
    fields.add("weight", &BoneWeight::weight, "How much of the clip it takes.").range(0, 1);
  }
};

struct AnimMask : Object {
  static constexpr std::string_view typeName = "AnimMask";
  static constexpr std::string_view summary = "The bones that a clip plays on.";
  static constexpr std::array roles = {role::mask};

  std::vector<BodyPart> bodyParts;
  std::vector<BlendTarget> blendTargets;
  std::vector<BoneWeight> boneWeights;

  static void describe(auto& fields) {
    using M = AnimMask;
    Object::describe(fields);
    fields.group("Mask");
    fields.add("bodyParts", &M::bodyParts, "These work on any humanoid.").choices(bodyPartNames());
    fields.add("blendTargets", &M::blendTargets, "Branches of the skeleton.");
    fields.add("boneWeights", &M::boneWeights, "These win over the two above.");
  }
};

}  // namespace throng
