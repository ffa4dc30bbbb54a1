#include "model/character/roles.h"

#include "model/character/anatomy.h"

namespace throng::inline model {
namespace {

using Chain = std::vector<Index>;

/// Returns a bone's ancestors, the nearest first.
Chain ancestorsOf(std::span<const Bone> bones, Index bone) {
  Chain chain;
  for (; bone != noIndex && bones[bone].parent != noIndex; bone = bones[bone].parent) {
    chain.push_back(bones[bone].parent);
  }
  return chain;
}

/// Returns a bone's ancestors in a body part, without skinning helpers such as twist bones.
Chain jointsAbove(std::span<const Bone> bones, Index bone, BodyPart part) {
  Chain chain = ancestorsOf(bones, bone);
  std::erase_if(chain, [&](Index other) {
    return bones[other].part != part ||
           says(bones[other], "twist|roll|(arm|thigh|shin)\\.[lr]\\.0");
  });
  return chain;
}

void assign(std::vector<Bone>& bones, Index bone, BoneRole role) {
  if (bone != noIndex) {
    bones[bone].role = role;
  }
}

void assign(std::vector<Bone>& bones, const Chain& chain, std::initializer_list<BoneRole> roles) {
  for (std::size_t index = 0; index < std::min(chain.size(), roles.size()); ++index) {
    bones[chain[index]].role = roles.begin()[index];
  }
}

/// Returns the shin and the thigh. Some rigs parent the foot to the root, not to the shin.
Chain legAbove(std::span<const Bone> bones, Index ankle, Index thigh) {
  Chain chain = jointsAbove(bones, ankle, bones[ankle].part);
  if (chain.size() >= 2 || thigh == noIndex) {
    return chain;
  }
  for (Index bone = thigh + 1; bone < std::ssize(bones); ++bone) {
    if (bones[bone].parent == thigh && says(bones[bone], "lower|shin|calf|knee")) {
      return {bone, thigh};
    }
  }
  return {};
}

/// Returns the deepest pelvis bone that is an ancestor of both the head and a thigh.
Index pelvisOf(std::span<const Bone> bones, Index head, Index thigh) {
  const Chain aboveThigh = ancestorsOf(bones, thigh);
  for (const Index bone : jointsAbove(bones, head, BodyPart::Pelvis)) {
    if (std::ranges::count(aboveThigh, bone) > 0) {
      return bone;
    }
  }
  return noIndex;
}

}  // namespace

void findRoles(std::vector<Bone>& bones) {
  using enum BoneRole;
  for (Bone& bone : bones) {
    bone.role = None;
  }
  const Landmarks marks = landmarksOf(bones);
  if (!marks.hasLegs() || marks.head == noIndex) {
    return;
  }
  for (const int side : {0, 1}) {
    const BodyPart arm = side == 0 ? BodyPart::LeftArm : BodyPart::RightArm;
    assign(bones, marks.hands[side], Hand);
    assign(bones, jointsAbove(bones, marks.hands[side], arm), {Forearm, UpperArm, Collar});
    const Index ankle = marks.ankles[side];
    const Index toe = marks.toes[side];
    const bool hasToe = bones[toe].position.z > bones[ankle].position.z;
    assign(bones, hasToe ? toe : noIndex, Toe);
    assign(bones, ankle, Foot);
    assign(bones, legAbove(bones, ankle, marks.thighs[side]), {Shin, Thigh});
  }
  bones[marks.head].role = Head;
  for (const Index bone : jointsAbove(bones, marks.head, BodyPart::Head)) {
    bones[bone].role = Neck;
  }
  for (const Index bone : jointsAbove(bones, marks.head, BodyPart::Spine)) {
    bones[bone].role = Spine;
  }
  assign(bones, pelvisOf(bones, marks.head, marks.thighs[0]), Pelvis);
}

}  // namespace throng::inline model
