#include "model/character/anatomy.h"

#include <QRegularExpression>

#include "model/character/roles.h"

namespace throng::inline model {
namespace {

bool isOnTheLeft(const Bone& bone, const Bone* parent) {
  const bool saysLeft = says(bone, "left|(^|[^a-z])l($|[^a-z])");
  if (saysLeft || says(bone, "right|(^|[^a-z])r($|[^a-z])")) {
    return saysLeft;
  }
  if (parent != nullptr && parent->part >= BodyPart::LeftArm) {
    return parent->part == BodyPart::LeftArm || parent->part == BodyPart::LeftHand ||
           parent->part == BodyPart::LeftLeg;
  }
  return bone.position.x > 0;
}

BodyPart partOf(const Bone& bone, const Bone* parent) {
  using enum BodyPart;
  const bool isLeft = isOnTheLeft(bone, parent);
  if (says(bone, "hand|palm|wrist|fist|finger|thumb")) {
    return isLeft ? LeftHand : RightHand;
  }
  if (says(bone, "arm(?!ature|ou?r)|shoulder|clavicle|collar|elbow")) {
    return isLeft ? LeftArm : RightArm;
  }
  if (says(bone, "leg|thigh|calf|shin|knee|foot(?!step)|ankle|heel|toe|(left|right).?hip")) {
    return isLeft ? LeftLeg : RightLeg;
  }
  if (says(bone, "head|neck")) {
    return Head;
  }
  if (says(bone, "spine|chest|torso|abdomen|back")) {
    return Spine;
  }
  return parent == nullptr || says(bone, "hips|pelvis") ? Pelvis : parent->part;
}

template <class Test>
Index firstWhere(std::span<const Bone> bones, Test test) {
  const auto found = std::ranges::find_if(bones, test);
  return found != bones.end() ? static_cast<Index>(found - bones.begin()) : noIndex;
}

/// Returns the first bone of a part whose name matches, skipping IK targets and other controls.
Index firstOf(std::span<const Bone> bones, BodyPart part, const char* pattern) {
  return firstWhere(bones, [&](const Bone& bone) {
    return bone.part == part && says(bone, pattern) && !says(bone, "ik|control|pole|target");
  });
}

Index lowestOf(std::span<const Bone> bones, BodyPart part) {
  const auto lowest = std::ranges::min_element(
      bones, {}, [&](const Bone& bone) { return bone.part == part ? bone.position.y : INFINITY; });
  return lowest->part == part ? static_cast<Index>(lowest - bones.begin()) : noIndex;
}

}  // namespace

bool says(const Bone& bone, const char* pattern) {
  static thread_local std::map<const char*, QRegularExpression> compiled;
  const QRegularExpression& expression = compiled.try_emplace(pattern, pattern).first->second;
  return expression.match(QString::fromStdString(plainName(bone.name))).hasMatch();
}

void findBodyParts(std::vector<Bone>& bones, std::span<const BodyPartRoot> corrections) {
  std::vector<bool> isCorrected(bones.size());
  for (std::size_t index = 0; index < bones.size(); ++index) {
    Bone& bone = bones[index];
    const Bone* parent = bone.parent == noIndex ? nullptr : &bones[bone.parent];
    const auto correction =
        std::ranges::find(corrections, plainName(bone.name),
                          [](const BodyPartRoot& start) { return plainName(start.bone); });
    const BodyPart found = partOf(bone, parent);
    if (correction != corrections.end()) {
      bone.part = correction->part;
      isCorrected[index] = true;
    } else if (parent != nullptr && isCorrected[bone.parent] && found == partOf(*parent, nullptr)) {
      bone.part = parent->part;
      isCorrected[index] = true;
    } else {
      bone.part = found;
    }
    bone.isMinor =
        parent != nullptr &&
        (parent->isMinor || says(bone, "finger|thumb|index|middle|ring|pinky|eye|jaw|lip"));
  }
  findRoles(bones);
}

Landmarks landmarksOf(std::span<const Bone> bones) {
  Landmarks marks{.head = firstOf(bones, BodyPart::Head, "head")};
  for (const int side : {0, 1}) {
    const BodyPart leg = side == 0 ? BodyPart::LeftLeg : BodyPart::RightLeg;
    const Index named = firstOf(bones, leg, "foot|ankle");
    const Index ankle = marks.ankles[side] = named != noIndex ? named : lowestOf(bones, leg);
    const Index toe = firstWhere(bones, [&](const Bone& bone) { return bone.parent == ankle; });
    marks.toes[side] = toe != noIndex && ankle != noIndex ? toe : ankle;
    marks.thighs[side] = firstOf(bones, leg, "^(?!.*(foot|ankle|toe|heel))");
    marks.hands[side] = firstOf(bones, side == 0 ? BodyPart::LeftHand : BodyPart::RightHand, "");
  }
  marks.pelvis = firstOf(bones, BodyPart::Pelvis, "hip|pelvis");
  if (marks.pelvis == noIndex) {
    marks.pelvis = marks.thighs[0] != noIndex ? std::max(bones[marks.thighs[0]].parent, 0) : 0;
  }
  return marks;
}

}  // namespace throng::inline model
