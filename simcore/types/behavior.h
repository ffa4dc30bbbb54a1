#pragma once

#include <limits>
#include <span>

#include "simcore/types/behavior_context.h"
#include "simcore/types/object.h"

namespace throng {

/// One entry in a behaviour list.
struct BehaviorEntry {
  Reference behavior;
  float frequency = 1;
  bool neverRepeat = false;
  std::string when;

  static void describe(auto& fields) {
    using B = BehaviorEntry;
    fields.add("behavior", &B::behavior, "What to do.").refersTo(role::behavior).isIdentity();
    fields.add("frequency", &B::frequency, "Its weight in the draw.").range(0, 1e6);
    fields.add("neverRepeat", &B::neverRepeat, "Left out for an agent who has already done it.");
    fields.add("when", &B::when,
               "Left out unless this holds, such as: hour > 18 and not curfew. Empty is always.");
  }
};

using BehaviorList = std::vector<BehaviorEntry>;

/// The mask and the priority with which a clip is layered over other clips.
struct Layering {
  Reference animationMask;
  float animationPriority = 10;

  static void describe(auto& fields) {
    fields.group("Layer");
    fields
        .add("animationMask", &Layering::animationMask,
             "The bones that it plays on. Empty is the whole body.")
        .refersTo(role::mask);
    fields
        .add("animationPriority", &Layering::animationPriority,
             "Layers share a bone in proportion. A lead of over 5 takes it all.")
        .range(0, 1000)
        .isRare();
  }
};

/// A behaviour's close-up settings, which pose an agent that is near the viewer.
struct BehaviorPose {
  Reference overlay;
  bool aimAtTarget = false;
  float coverHeight = 0;

  static void describe(auto& fields) {
    using B = BehaviorPose;
    fields.group("Close-up");
    fields.add("overlay", &B::overlay, "It replaces the agent's own of that kind.")
        .refersTo(role::overlay);
    fields.add("aimAtTarget", &B::aimAtTarget, "The upper body aims at whatever set it off.");
    fields.add("coverHeight", &B::coverHeight, "Above 0, it crouches until its head is this low.")
        .unit("m")
        .range(0, 100);
  }
};

struct LocomotionStyle;
struct SceneBehavior;

/// The base of every behaviour. One object serves all the agents who play it, so it keeps no
/// per-agent state. Each header in `behaviors/` adds a type of behaviour.
struct Behavior : Object, Layering, BehaviorPose {
  static constexpr float forever = std::numeric_limits<float>::infinity();

  bool idleBehavior = true;
  float duration = 0;
  float maxPlayerDistance = 200;
  bool faceActionTargetFirst = false;
  bool isViralBehavior = false;
  bool lookAtPlayer = false;
  Reference raises;

  virtual ~Behavior() = default;

  /// Returns the seconds after which it ends when `duration` is 0.
  virtual float naturalLength(const BehaviorContext& /*agent*/) const { return forever; }
  /// Called when an agent starts it, and again when the agent resumes it.
  virtual void start(BehaviorContext& /*agent*/) const {}
  /// Called on each tick while it plays.
  virtual Directive update(BehaviorContext& /*agent*/) const { return {}; }
  /// Called when it ends, is cut short or is suspended.
  virtual void stop(BehaviorContext& /*agent*/) const {}

  /// Whether it is a panic, which outranks every other behaviour and makes the agent flee.
  virtual bool isPanic() const { return false; }
  /// Whether it needs `update`. If not, a step may skip a fleeing agent without calling it.
  virtual bool needsUpdates() const { return true; }
  /// Returns the clips that it plays, or null.
  virtual const Playlist* playlist() const { return nullptr; }
  /// Returns the locomotion style that replaces the agent's own while it plays, or null.
  virtual const LocomotionStyle* locomotion() const { return nullptr; }
  /// Returns itself if several people play it together, or else null.
  virtual const SceneBehavior* scene() const { return nullptr; }
  /// Returns the behaviours that are played in its place, none of which has steps of its own.
  virtual std::span<const Index> playedSteps() const { return {}; }
  /// Returns the seconds that it lasts with no `duration` and no stimulus, where that is fixed.
  virtual std::optional<float> plainLength() const { return std::nullopt; }
  /// Returns the share by which each playing may be longer or shorter than `duration`.
  virtual float durationSpread() const { return 0; }
  /// Whether the agent stays turned to what set it off, whenever it is not walking forwards.
  virtual bool facesFocus() const { return false; }
  /// Whether it takes the agent toward what set it off, and so into a stimulus's nearer bands.
  virtual bool approachesFocus() const { return false; }

  static void describe(auto& fields) {
    Object::describe(fields);
    describeStart(fields);
    BehaviorPose::describe(fields);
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
        .range(0, 1e6)
        .isRare();
    fields.add("faceActionTargetFirst", &B::faceActionTargetFirst,
               "The agent first turns to whatever set it off.");
    fields.add("isViralBehavior", &B::isViralBehavior, "It passes to the people nearby.");
    describeStimulus(fields);
  }

  static void describeStimulus(auto& fields) {
    fields
        .add(
            "raises", &Behavior::raises,
            "A stimulus that is raised on the agent. One with no duration ends with the behaviour.")
        .refersTo(role::stimulus);
  }
};

}  // namespace throng
