#include "model/character/anatomy.h"

#include <QRegularExpression>
#include <ranges>

#include "model/character/rig_shape.h"
#include "model/character/roles.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {
namespace {

/// Returns whether a bone's name puts it on the left, if it gives a side: as a word, or as a letter
/// that stands apart, as in "arm.l", "ArmL", "LArm" and "lArm".
std::optional<bool> isNamedLeft(const Bone& bone) {
  static const QRegularExpression letter("[a-z]([LR])($|[^a-z])|(?:^|[^A-Za-z])([LRlr])[A-Z][a-z]");
  const bool saysLeft = says(bone, "left|(^|[^a-z])l($|[^a-z])");
  if (saysLeft || says(bone, "right|(^|[^a-z])r($|[^a-z])")) {
    return saysLeft;
  }
  const QRegularExpressionMatch match = letter.match(QString::fromStdString(bone.name));
  return match.hasMatch() ? std::optional((match.captured(1) + match.captured(3)).toLower() == "l")
                          : std::nullopt;
}

bool isOnTheLeft(const Bone& bone, const Bone* parent) {
  if (const auto named = isNamedLeft(bone)) {
    return *named;
  }
  if (parent != nullptr && parent->part >= BodyPart::LeftArm && parent->part != BodyPart::Ignore) {
    return !isOnTheRight(parent->part);
  }
  return bone.position.x > 0;
}

BodyPart partOf(const Bone& bone, const Bone* parent) {
  using enum BodyPart;
  const bool isLeft = isOnTheLeft(bone, parent);
  // Some rigs name the toes after the fingers, as in "LeftFootThumb".
  const bool isOnFoot = parent != nullptr && (parent->part == LeftLeg || parent->part == RightLeg);
  if (!isOnFoot && says(bone, "hand|palm|wrist|fist|finger|thumb")) {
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
  return parent == nullptr || parent->part == Ignore || says(bone, "hips|pelvis") ? Pelvis
                                                                                  : parent->part;
}

/// Returns the bones that only steer others in an animation program: those named so, and unnamed
/// ones that hang from the root and move no skin.
std::vector<bool> findControls(std::span<const Bone> bones, const RigHints& hints) {
  std::vector<bool> isControl(bones.size());
  for (Index bone = 0; bone < std::ssize(bones); ++bone) {
    const Index parent = bones[bone].parent;
    const bool isLeaf = std::ranges::count(bones, bone, &Bone::parent) == 0;
    const bool hangsFromRoot = parent == noIndex || (bones[parent].parent == noIndex &&
                                                     bones[bone].part == BodyPart::Pelvis);
    isControl[bone] = says(bones[bone],
                           "(^|[^a-z])ik|ik($|[^a-z])|ctrl|control|pole|target|footsteps|"
                           "(heel|toe|foot).?roll") ||
                      (parent != noIndex && isControl[parent] && (isLeaf || hints.hasSkin)) ||
                      (hints.hasSkin && hangsFromRoot);
    isControl[bone] = isControl[bone] && (!hints.hasSkin || hints.of(bone).isInert);
  }
  // A control that carries the body is part of it.
  for (auto bone = static_cast<Index>(bones.size()); bone-- > 0;) {
    if (!isControl[bone] && bones[bone].parent != noIndex) {
      isControl[bones[bone].parent] = false;
    }
  }
  return isControl;
}

/// A correction holds for its bone, and for those below it that had the same part.
void correctParts(std::vector<Bone>& bones, std::span<const BodyPartRoot> corrections) {
  const std::vector<Bone> found = bones;
  std::vector<bool> isCorrected(bones.size());
  for (const BodyPartRoot& correction : corrections) {
    if (const Index bone = findBone(bones, correction.bone); bone != noIndex) {
      bones[bone].part = correction.part;
      isCorrected[bone] = true;
    }
  }
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    const Index parent = bones[bone].parent;
    if (!isCorrected[bone] && parent != noIndex && isCorrected[parent] &&
        (found[bone].part == found[parent].part || bones[parent].part == BodyPart::Ignore)) {
      bones[bone].part = bones[parent].part;
      isCorrected[bone] = true;
    }
  }
}

void findMinorBones(std::vector<Bone>& bones) {
  for (Bone& bone : bones) {
    const Bone* parent = bone.parent == noIndex ? nullptr : &bones[bone.parent];
    bone.isMinor =
        parent != nullptr && (bone.role == BoneRole::None || bone.role == BoneRole::Toe) &&
        (parent->isMinor || says(bone, "finger|thumb|index|middle|ring|pinky|eye|jaw|lip"));
  }
  // A bone that carries a joint must move at any distance, whatever its name.
  for (const Bone& bone : bones | std::views::reverse) {
    if (!bone.isMinor && bone.parent != noIndex) {
      bones[bone.parent].isMinor = false;
    }
  }
}

Index firstOf(std::span<const Bone> bones, BodyPart part, const char* pattern) {
  const auto found = std::ranges::find_if(
      bones, [&](const Bone& bone) { return bone.part == part && says(bone, pattern); });
  return found != bones.end() ? static_cast<Index>(found - bones.begin()) : noIndex;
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

void findBodyParts(std::vector<Bone>& bones, const RigHints& hints) {
  for (Bone& bone : bones) {
    bone.part = partOf(bone, bone.parent == noIndex ? nullptr : &bones[bone.parent]);
  }
  std::vector<Bone> byShape = bones;
  const std::vector<bool> isControl = findControls(bones, hints);
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    bones[bone].part = byShape[bone].part = isControl[bone] ? BodyPart::Ignore : bones[bone].part;
  }
  const auto complete = [&](std::vector<Bone>& own) {
    correctParts(own, hints.corrections);
    findRoles(own, hints);
    return missingRolesOf(own).empty();
  };
  // Where a side was told only from a bone's place, the figure may not face the way that was
  // assumed.
  const bool namesSides =
      std::ranges::any_of(bones, [](const Bone& bone) { return isNamedLeft(bone).has_value(); });
  if (!complete(bones) || !namesSides) {
    correctParts(byShape, hints.corrections);
    if (findPartsByShape(byShape, hints) && complete(byShape)) {
      bones = std::move(byShape);
    }
  }
  findMinorBones(bones);
}

std::vector<Index> ancestorsOf(std::span<const Bone> bones, Index bone) {
  std::vector<Index> ancestors;
  for (; bone != noIndex && bones[bone].parent != noIndex; bone = bones[bone].parent) {
    ancestors.push_back(bones[bone].parent);
  }
  return ancestors;
}

bool isWithinBranch(std::span<const Bone> bones, Index bone, Index top) {
  while (bone > top) {
    bone = bones[bone].parent;
  }
  return bone == top;
}

Landmarks landmarksOf(std::span<const Bone> bones) {
  const HumanoidMap map(bones);
  const auto either = [](Index bone, Index other) { return bone != noIndex ? bone : other; };
  Landmarks marks{.head = map.head};
  for (const int side : {0, 1}) {
    const BodyPart part = side == 0 ? BodyPart::LeftLeg : BodyPart::RightLeg;
    const Limb& leg = map.legs[side];
    marks.ankles[side] = either(leg.end, lowestOf(bones, part));
    marks.toes[side] = either(leg.extra, marks.ankles[side]);
    marks.thighs[side] = either(leg.upper, firstOf(bones, part, "^(?!.*(foot|ankle|toe|heel))"));
    marks.hands[side] = map.arms[side].end;
  }
  marks.pelvis = either(map.pelvis, firstOf(bones, BodyPart::Pelvis, "hip|pelvis"));
  if (marks.pelvis == noIndex) {
    marks.pelvis = marks.thighs[0] != noIndex ? std::max(bones[marks.thighs[0]].parent, 0) : 0;
  }
  return marks;
}

}  // namespace throng::inline model
