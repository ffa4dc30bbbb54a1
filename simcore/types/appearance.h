#pragma once

#include "simcore/types/variety.h"

namespace throng {

/// The names that stand for the built-in props, in place of a file's path.
constexpr auto propFiles =
    std::to_array<std::string_view>({"hat", "bag", "umbrella", "openUmbrella", "box", "phone"});

struct AttachmentChoice {
  enum class Hands { Automatic, Busy, Free, Hanging };

  std::string staticMesh;
  float chance = 1;
  Vec3 position{0};
  Vec3 rotation{0};
  Vec3 scale3D{1};
  Reference overlay;
  Hands hands = Hands::Automatic;

  static void describe(auto& fields) {
    using A = AttachmentChoice;
    fields
        .add("staticMesh", &A::staticMesh,
             "A model, or the built-in hat, bag, box, phone, umbrella or openUmbrella. Empty is "
             "nothing.")
        .holds(FieldKind::File)
        .isIdentity();
    fields.add("chance", &A::chance, "Its weight in the draw.").range(0, 1e6);
    fields.add("position", &A::position, "From the socket, along the socket's axes.")
        .unit("m")
        .range(-100, 100);
    fields.add("rotation", &A::rotation, "About those axes.").unit("deg").range(-3600, 3600);
    fields.add("scale3D", &A::scale3D, "Multiplies its size.").range(0.0001, 10000);
    fields.add("overlay", &A::overlay, "How an agent who has it holds it.").refersTo(role::overlay);
    fields
        .add(
            "hands", &A::hands,
            "Busy arms take no part in behaviours' clips. A hanging prop also weighs its arm down. "
            "Automatic is hanging for the built-in bag and furled umbrella, and busy for other "
            "built-in props and on the socket carry.")
        .choices({"automatic", "busy", "free", "hanging"});
  }
};

struct AttachmentSet {
  std::string socketName;
  std::vector<AttachmentChoice> list;

  static void describe(auto& fields) {
    fields.add("socketName", &AttachmentSet::socketName, "A socket or a bone.")
        .holds(FieldKind::Socket)
        .isIdentity();
    fields.add("list", &AttachmentSet::list, "Each agent draws one.");
  }
};

/// How an archetype looks and is animated.
struct Appearance {
  using ClipNames = std::vector<std::string>;

  Reference character;
  std::string color;
  std::vector<BuildChoice> builds;
  Vec3 meshMinScale3D{0.94F};
  Vec3 meshMaxScale3D{1.06F};
  std::vector<AttachmentSet> attachments;

  Reference animGraph;
  bool useAnimGraph = true;
  ClipNames idleAnimNames = {"idle"};
  ClipNames walkAnimNames = {"walk"};
  ClipNames runAnimNames = {"run"};
  ClipNames panicAnimNames;
  float speedBlendStart = 1.9F;
  float speedBlendEnd = 2.6F;
  float maxSpeedBlendChangeSpeed = 2;
  float animVelRate = 1;
  std::string moveSyncGroupName = "move";
  bool useRootMotionVelocity = false;
  bool reportsFootsteps = false;

  static void describe(auto& fields) {
    using A = Appearance;
    fields.group("Look");
    fields.add("character", &A::character, "Empty is the built-in mannequin.")
        .refersTo(role::character);
    fields.add("color", &A::color, "What the mannequin wears in the preview. Empty is a mix.")
        .holds(FieldKind::Color);
    fields.add("builds", &A::builds,
               "Each agent draws one. Empty is all its character's, or the mannequin's adults.");
    fields.add("meshMinScale3D", &A::meshMinScale3D, "The smallest figure.").range(0.01, 100);
    fields.add("meshMaxScale3D", &A::meshMaxScale3D, "The largest figure.").range(0.01, 100);
    fields.add("attachments", &A::attachments, "What it carries or wears.");
  }

  static void describeAnimation(auto& fields) {
    using A = Appearance;
    fields.group("Animation");
    fields.add("animGraph", &A::animGraph, "Empty plays the clips below, with no layers.")
        .refersTo(role::graph);
    fields
        .add("useAnimGraph", &A::useAnimGraph,
             "When off, it shows only named clips, behaviours and the reference pose.")
        .isRare();
    fields.add("idleAnimNames", &A::idleAnimNames, "Each agent draws one.").holds(FieldKind::Clip);
    fields.add("walkAnimNames", &A::walkAnimNames, "Each agent draws one.").holds(FieldKind::Clip);
    fields.add("runAnimNames", &A::runAnimNames, "Each agent draws one.").holds(FieldKind::Clip);
    fields.add("panicAnimNames", &A::panicAnimNames, "One replaces the run in a panic.")
        .holds(FieldKind::Clip);
    fields.add("speedBlendStart", &A::speedBlendStart, "Below this, it walks.")
        .unit("m/s")
        .range(0, 100)
        .isRare();
    fields.add("speedBlendEnd", &A::speedBlendEnd, "Above this, it runs.")
        .unit("m/s")
        .range(0, 100)
        .isRare();
    fields
        .add("maxSpeedBlendChangeSpeed", &A::maxSpeedBlendChangeSpeed,
             "How fast a walk can become a run, or a run a walk.")
        .unit("1/s")
        .range(0.01, 100)
        .isRare();
    fields
        .add("animVelRate", &A::animVelRate,
             "1 matches playback to its speed over the ground. 0 leaves it unscaled.")
        .range(0, 10)
        .isRare();
    fields
        .add("moveSyncGroupName", &A::moveSyncGroupName,
             "Layers in this group keep in step with the feet. With no name, nor do the walk and "
             "the run.")
        .isRare();
    fields
        .add("useRootMotionVelocity", &A::useRootMotionVelocity,
             "Its walking and running speeds are those of its clips.")
        .isRare();
    fields.add("reportsFootsteps", &A::reportsFootsteps,
               "The game gets an event for each footstep, as it does for other markers.");
  }
};

}  // namespace throng
