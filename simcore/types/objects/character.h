#pragma once

#include "simcore/types/variety.h"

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
  Ignore,  ///< No part of the body, such as an IK control.
};

inline bool isOnTheRight(BodyPart part) {
  return part == BodyPart::RightArm || part == BodyPart::RightHand || part == BodyPart::RightLeg;
}

inline std::vector<std::string> bodyPartNames() {
  return {"pelvis",   "spine",     "head",    "leftArm", "rightArm",
          "leftHand", "rightHand", "leftLeg", "rightLeg"};
}

/// Returns the names of every `BodyPart`, with `Ignore`.
inline std::vector<std::string> mappedPartNames() {
  std::vector<std::string> names = bodyPartNames();
  names.emplace_back("ignore");
  return names;
}

/// A bone's role in a humanoid. Its `BodyPart` gives its side. Packs store these values by number.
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

inline std::vector<std::string> jointNames() {
  return {"asFound", "pelvis", "spine", "neck", "head", "collar", "upperArm",
          "forearm", "hand",   "thigh", "shin", "foot", "toe"};
}

struct BodyPartRoot {
  std::string bone;
  BodyPart part = BodyPart::Pelvis;
  BoneRole joint = BoneRole::None;

  static void describe(auto& fields) {
    fields.add("bone", &BodyPartRoot::bone, "Where the part starts.")
        .holds(FieldKind::Bone)
        .isIdentity();
    fields.add("part", &BodyPartRoot::part, "What the bone belongs to.").choices(mappedPartNames());
    fields.add("joint", &BodyPartRoot::joint, "Which of a humanoid's bones it is.")
        .choices(jointNames());
  }
};

/// A moment in a clip, which the script and the game are told of.
struct ClipMarker {
  static constexpr std::array<std::string_view, 2> footsteps = {"leftStep", "rightStep"};

  std::string name;
  float time = 0;

  bool isFootstep() const { return name == footsteps[0] || name == footsteps[1]; }

  static void describe(auto& fields) {
    fields.add("name", &ClipMarker::name, "What its event is called.");
    fields.add("time", &ClipMarker::time, "From the start of the trimmed clip.")
        .unit("s")
        .range(0, 600);
  }
};

struct ClipSource {
  std::string name;
  std::string file;
  std::string take;
  float speed = -1;
  bool cutToLoop = true;
  float start = 0;
  float end = 0;
  bool mirror = false;
  std::vector<ClipMarker> markers;
  std::vector<BodyPartRoot> bodyParts;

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
               "Cuts a walk or a run to its best stride. Turn it off to keep a turn or a start.");
    fields.add("start", &C::start, "Where in the take it starts.").unit("s").range(0, 600);
    fields.add("end", &C::end, "Where in the take it ends. 0 is the take's end.")
        .unit("s")
        .range(0, 600);
    fields.add("mirror", &C::mirror, "Swaps left and right.");
    fields
        .add("markers", &C::markers,
             "Moments that raise events. A leftStep or a rightStep replaces those that were found.")
        .listKind(ListKind::Ordered);
    fields.add("bodyParts", &C::bodyParts,
               "Corrects the parts that were found in its file's skeleton.");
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
  std::vector<MaterialVariety> materials;
  std::vector<PartSet> parts;
  std::vector<Build> builds;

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
    fields.group("Variety");
    fields.add("materials", &C::materials, "Textures and tints that agents draw from.");
    fields.add("parts", &C::parts, "Sets of the model's meshes, such as heads or hair.");
    fields.add("builds", &C::builds, "Body shapes. They replace the mannequin's own.");
    fields.group("Animation");
    fields.add("clips", &C::clips, "Adds to the model's own clips, or replaces them.");
    fields.add("useMannequinClips", &C::useMannequinClips,
               "A humanoid takes those of the mannequin's clips that it lacks.");
    fields.add("sockets", &C::sockets, "Places for attachments. Every bone is one too.");
    fields.add("bodyParts", &C::bodyParts,
               "Corrects the parts that were found from the bones' names and shape.");
  }
};

}  // namespace throng
