#pragma once

#include <vector>

#include "simcore/types/locomotion_style.h"
#include "simcore/types/object.h"

namespace throng {

/// One line of a behaviour list.
struct BehaviorEntry {
  Reference behavior;
  float frequency = 1;
  bool neverRepeat = false;

  static void describe(auto& fields) {
    using B = BehaviorEntry;
    fields.add("behavior", &B::behavior, "What to do.").refersTo(role::behavior);
    fields.add("frequency", &B::frequency, "Its weight in the draw.").range(0, 1e6);
    fields.add("neverRepeat", &B::neverRepeat, "Left out for an agent who has already done it.");
  }
};
using BehaviorList = std::vector<BehaviorEntry>;

/// Clips that are played one after another.
struct Playlist : Layering {
  std::vector<std::string> animationList;
  float blendInTime = 0.2F;
  float blendOutTime = 0.2F;
  bool blendBetweenAnims = false;
  bool useRootMotion = false;
  bool looping = false;
  int loopIndex = 0;
  float loopTime = -1;
  float loopTimeVariation = 0;

  static void describe(auto& fields) {
    using P = Playlist;
    fields.group("Clips");
    fields.add("animationList", &P::animationList, "Played one after another.")
        .holds(FieldKind::Clip);
    fields.add("blendInTime", &P::blendInTime, "How long a clip takes to fade in.")
        .unit("s")
        .range(0, 60);
    fields.add("blendOutTime", &P::blendOutTime, "How long the last clip takes to fade out.")
        .unit("s")
        .range(0, 60);
    fields.add("blendBetweenAnims", &P::blendBetweenAnims,
               "Fades each clip in over the one before, for clips whose ends do not match.");

    fields.add("useRootMotion", &P::useRootMotion, "The agent moves as its clips do.");
    Layering::describe(fields);
    fields.group("Loop");
    fields.add("looping", &P::looping, "Repeats one of the clips.");
    fields.add("loopIndex", &P::loopIndex, "The clip to repeat, counted from 0.").range(0, 1000);
    fields.add("loopTime", &P::loopTime, "How long to repeat it. -1 is for ever.")
        .unit("s")
        .range(-1, 86400);
    fields
        .add("loopTimeVariation", &P::loopTimeVariation,
             "Each use is longer or shorter by up to this share.")
        .range(0, 1);
  }
};

struct Parameter {
  std::string name;
  std::string value;

  static void describe(auto& fields) {
    fields.add("name", &Parameter::name, "What the game asks for.");
    fields.add("value", &Parameter::value, "Handed to the game as text.");
  }
};

/// How an agent holds itself during a behaviour, when it is near the viewer.
struct Bearing {
  Reference overlay;
  bool aimAtTarget = false;
  float coverHeight = 0;

  static void describe(auto& fields) {
    using B = Bearing;
    fields.group("Close-up");
    fields.add("overlay", &B::overlay, "It replaces the agent's own of that kind.")
        .refersTo(role::overlay);
    fields.add("aimAtTarget", &B::aimAtTarget, "The upper body aims at whatever set it off.");
    fields.add("coverHeight", &B::coverHeight, "Above 0, it crouches until its head is this low.")
        .unit("m")
        .range(0, 100);
  }
};

/// Any behaviour. Each type below sets its kind, and offers only the members that it uses.
struct Behavior : Object, Playlist, LocomotionStyle, Bearing {
  enum class Kind { PlayAnimation, RunFromPanic, WaitForGroup, Custom, Locomotion };

  Kind kind = Kind::PlayAnimation;
  bool idleBehavior = true;
  float duration = 0;
  float maxPlayerDistance = 200;
  bool faceActionTargetFirst = false;
  bool isViralBehavior = false;
  bool lookAtPlayer = false;
  std::string className;
  std::vector<Parameter> parameters;

  static void describe(auto& fields) {
    Object::describe(fields);
    describeStart(fields);
    Bearing::describe(fields);
  }

  static void describeStart(auto& fields) {
    using B = Behavior;
    fields.group("Behaviour");
    fields.add("idleBehavior", &B::idleBehavior,
               "The agent stands for it. When off, it plays on the move.");
    fields.add("duration", &B::duration, "Ends it after this long. 0 is until it ends by itself.")
        .unit("s")
        .range(0, 86400);
    fields.add("maxPlayerDistance", &B::maxPlayerDistance, "It starts only this near to a player.")
        .unit("m")
        .range(0, 1e6);
    fields.add("faceActionTargetFirst", &B::faceActionTargetFirst,
               "The agent first turns to whatever set it off.");
    fields.add("isViralBehavior", &B::isViralBehavior, "It passes to the people nearby.");
  }
};

struct PlayAnimation : Behavior {
  static constexpr std::string_view typeName = "PlayAnimation";

  static void describe(auto& fields) {
    Object::describe(fields);
    describeStart(fields);
    fields.add("lookAtPlayer", &Behavior::lookAtPlayer,
               "The agent first turns to the nearest player.");
    Playlist::describe(fields);
    Bearing::describe(fields);
  }
};

struct RunFromPanic : Behavior {
  static constexpr std::string_view typeName = "RunFromPanic";

  RunFromPanic() {
    kind = Kind::RunFromPanic;
    idleBehavior = false;
    isViralBehavior = true;
    duration = 20;
  }
};

struct WaitForGroup : Behavior {
  static constexpr std::string_view typeName = "WaitForGroup";

  WaitForGroup() {
    kind = Kind::WaitForGroup;
    faceActionTargetFirst = true;
  }
};

struct Locomotion : Behavior {
  static constexpr std::string_view typeName = "Locomotion";

  Locomotion() {
    kind = Kind::Locomotion;
    idleBehavior = false;
    animationPriority = 1;
  }

  static void describe(auto& fields) {
    Object::describe(fields);
    LocomotionStyle::describe(fields);
    Layering::describe(fields);
    describeStart(fields);
    Bearing::describe(fields);
  }
};

struct CustomBehavior : Behavior {
  static constexpr std::string_view typeName = "CustomBehavior";

  CustomBehavior() { kind = Kind::Custom; }

  static void describe(auto& fields) {
    Behavior::describe(fields);
    fields.group("Game");
    fields.add("className", &Behavior::className, "The name that the game registers it under.");
    fields.add("parameters", &Behavior::parameters, "Handed to the game's code.");
  }
};

}  // namespace throng
