#pragma once

#include "simcore/types/object.h"

namespace throng {

struct CurveKey {
  float time = 0;
  float weight = 1;

  static void describe(auto& fields) {
    fields.add("time", &CurveKey::time, "In the overlay's pose.").unit("s").range(0, 600);
    fields.add("weight", &CurveKey::weight, "Multiplies the region's weight then.").range(0, 1);
  }
};

/// How one region of the body follows an overlay.
struct RegionCurve {
  enum class Region { Legs, Pelvis, Spine, Head, LeftArm, RightArm, LeftHand, RightHand };
  enum class Space { Local, Mesh };

  Region region = Region::Spine;
  float weight = 1;
  float additive = 0;
  Space space = Space::Local;
  bool handIk = false;
  Vec3 grip{0};
  std::vector<CurveKey> keys;

  static void describe(auto& fields) {
    using C = RegionCurve;
    fields.add("region", &C::region, "The part of the body.")
        .choices(
            {"legs", "pelvis", "spine", "head", "leftArm", "rightArm", "leftHand", "rightHand"})
        .isIdentity();
    fields.add("weight", &C::weight, "How much of the overlay it takes.").range(0, 1);
    fields
        .add("additive", &C::additive,
             "How much of the locomotion still shows on top. 0 overrides it.")
        .range(0, 1);
    fields
        .add("space", &C::space,
             "In local space it turns with its parent. In mesh space it keeps steady.")
        .choices({"local", "mesh"});
    fields.add("handIk", &C::handIk, "For a hand: keeps its palm on the grip.");
    fields.add("grip", &C::grip, "Where that is, in the space of the prop on the grip socket.")
        .unit("m")
        .range(-100, 100);
    fields.add("keys", &C::keys, "Vary its weight over the pose's clip, in straight lines.")
        .listKind(ListKind::Ordered);
  }
};

struct PoseOverlay : Object {
  static constexpr std::string_view typeName = "Overlay";
  static constexpr std::string_view summary =
      "A body style or a held pose, which plays over locomotion.";
  static constexpr std::array roles = {role::overlay};

  enum class Kind { BodyStyle, HeldPose };

  Kind kind = Kind::HeldPose;
  std::string pose;
  std::string basePose = "stand";
  std::string aimSweep;
  float blendTime = 0.5F;
  std::string gripSocket = "carry";
  std::vector<RegionCurve> curves;

  static void describe(auto& fields) {
    using O = PoseOverlay;
    Object::describe(fields);
    fields.group("Overlay");
    fields.add("kind", &O::kind, "An agent has one of each, with the held pose on top.")
        .choices({"bodyStyle", "heldPose"});
    fields.add("pose", &O::pose, "Played in a loop.").holds(FieldKind::Clip);
    fields.add("basePose", &O::basePose, "An additive share is the locomotion's change from this.")
        .holds(FieldKind::Clip);
    fields
        .add("aimSweep", &O::aimSweep,
             "Replaces the pose while the agent aims. It runs from straight down to straight up.")
        .holds(FieldKind::Clip);
    fields.add("blendTime", &O::blendTime, "How long a change to it or from it takes.")
        .unit("s")
        .range(0, 10);
    fields.add("gripSocket", &O::gripSocket, "Where the prop is that the hands grip.")
        .holds(FieldKind::Socket);
    fields.group("Regions");
    fields.add("curves", &O::curves, "A region that is not listed is left to the locomotion.");
  }
};

/// An archetype's settings for the pose post-process, which only agents near the viewer get.
struct CloseUpSettings {
  enum class FootPlacement { Off, Locked, Full };

  std::vector<Reference> overlays;
  float leanStrength = 1;
  float glanceDistance = 5;
  float aimSmoothing = 0.15F;
  float sweepSmoothing = -1;
  float maxRootOffset = 45;
  FootPlacement footPlacement = FootPlacement::Full;
  float ikDistance = 18;
  float closeUpDistance = 35;

  static void describe(auto& fields) {
    using C = CloseUpSettings;
    fields.group("Close-up");
    fields.add("overlays", &C::overlays, "Its body style and its held pose.")
        .refersTo(role::overlay)
        .listKind(ListKind::Ordered);
    fields.add("leanStrength", &C::leanStrength, "How far it leans into a turn. 1 is in balance.")
        .range(0, 4);
    fields.add("glanceDistance", &C::glanceDistance, "It glances at a player who is this near.")
        .unit("m")
        .range(0, 1000);
    fields
        .add("aimSmoothing", &C::aimSmoothing, "How long its aim and its look trail their target.")
        .unit("s")
        .range(0, 10)
        .isRare();
    fields
        .add("sweepSmoothing", &C::sweepSmoothing,
             "The same for the arms' sweep up and down. -1 is as the aim, and 0 snaps.")
        .unit("s")
        .range(-1, 10)
        .isRare();
    fields
        .add("maxRootOffset", &C::maxRootOffset,
             "How far its hips may trail while it turns on the spot.")
        .unit("deg")
        .range(0, 90)
        .isRare();
    fields
        .add("footPlacement", &C::footPlacement,
             "Locked feet do not slide. Full also sets them on slopes and stairs.")
        .choices({"off", "locked", "full"});
    fields
        .add(
            "ikDistance", &C::ikDistance,
            "Root offset, feet, hand IK and reach have faded out at this distance from the viewer.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    fields.add("closeUpDistance", &C::closeUpDistance, "All the rest has faded out at this one.")
        .unit("m")
        .range(0, 1e6);
  }
};

}  // namespace throng
