#pragma once

#include "simcore/types/object.h"

namespace throng {

enum class BodyPart : std::uint8_t {
  Pelvis,
  Spine,
  Head,
  LeftArm,
  RightArm,
  LeftHand,
  RightHand,
  LeftLeg,
  RightLeg,
};

inline std::vector<std::string> bodyPartNames() {
  return {"pelvis",   "spine",     "head",    "leftArm", "rightArm",
          "leftHand", "rightHand", "leftLeg", "rightLeg"};
}

struct ClipSource {
  std::string name;
  std::string file;
  std::string take;
  float speed = -1;
  bool cutToLoop = true;

  static void describe(auto& fields) {
    using C = ClipSource;
    fields.add("name", &C::name, "What the level calls it. It replaces a clip of that name.")
        .isIdentity();
    fields
        .add("file", &C::file,
             "A model, a BVH file, or the word mannequin. Empty is the character's own.")
        .holds(FieldKind::File);
    fields.add("take", &C::take,
               "Its name in that file. Empty is the clip of the same name, or else the longest.");
    fields.add("speed", &C::speed, "The speed at which its feet do not slide. -1 is as measured.")
        .unit("m/s")
        .range(-1, 100);
    fields.add("cutToLoop", &C::cutToLoop,
               "Cuts a BVH walk or run to its best loop. Turn it off to keep a turn or a start.");
  }
};

struct Socket {
  std::string name;
  std::string bone;
  Vec3 position{0};
  Vec3 rotation{0};

  static void describe(auto& fields) {
    fields.add("name", &Socket::name, "What attachments call it.").isIdentity();
    fields.add("bone", &Socket::bone, "What it moves with.").holds(FieldKind::Bone);
    fields.add("position", &Socket::position, "From the bone, along the bone's own axes.")
        .unit("m")
        .range(-100, 100);
    fields.add("rotation", &Socket::rotation, "About those axes.").unit("deg").range(-3600, 3600);
  }
};

struct BodyPartRoot {
  std::string bone;
  BodyPart part = BodyPart::Pelvis;

  static void describe(auto& fields) {
    fields.add("bone", &BodyPartRoot::bone, "Where the part starts.")
        .holds(FieldKind::Bone)
        .isIdentity();
    fields.add("part", &BodyPartRoot::part, "What the bone belongs to.").choices(bodyPartNames());
  }
};

struct Character : Object {
  static constexpr std::string_view typeName = "Character";
  static constexpr std::string_view summary = "A skinned model, with its clips and sockets.";
  static constexpr std::array roles = {role::character};

  std::string file;
  float scale = 1;
  float height = 0;
  std::vector<ClipSource> clips;
  bool useMannequinClips = true;
  std::vector<Socket> sockets;
  std::vector<BodyPartRoot> bodyParts;

  static void describe(auto& fields) {
    using C = Character;
    Object::describe(fields);
    fields.group("Model");
    fields
        .add("file", &C::file, "A skinned glTF, GLB, FBX or COLLADA model. Empty is the mannequin.")
        .holds(FieldKind::File);
    fields.add("scale", &C::scale, "Multiplies its size.").range(0.0001, 10000);
    fields.add("height", &C::height, "Above 0, it is scaled to this height instead.")
        .unit("m")
        .range(0, 1000);
    fields.group("Animation");
    fields.add("clips", &C::clips, "Adds to the model's own clips, or replaces them.");
    fields.add("useMannequinClips", &C::useMannequinClips,
               "A humanoid takes those of the mannequin's clips that it lacks.");
    fields.add("sockets", &C::sockets, "Places for attachments. Every bone is one too.");
    fields.add("bodyParts", &C::bodyParts,
               "Corrects the parts that were found from the bones' names.");
  }
};

}  // namespace throng
