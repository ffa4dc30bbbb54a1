#pragma once

#include "simcore/types/hands.h"
#include "simcore/types/playlist.h"

namespace throng {

/// One person's part in a scene.
struct SceneRole : Playlist {
  std::string name;
  Vec3 position{0};
  float yaw = 0;
  std::string agentClass;
  float delay = 0;
  Hands reachWith = Hands::None;
  Interval reachTime{0.3F, 2};

  static void describe(auto& fields) {
    using R = SceneRole;
    fields.add("name", &R::name, "What the inspector calls this part.").isIdentity();
    fields.add("position", &R::position, "Its mark, for people of the usual size. Y is not used.")
        .unit("m")
        .range(-20, 20);
    fields.add("yaw", &R::yaw, "The way that it faces there. At 0 it faces +Z.")
        .unit("deg")
        .range(-3600, 3600);
    fields.add("agentClass", &R::agentClass, "Only this class may play it. Empty is anyone.");
    fields.add("animationList", &R::animationList, "Played one after another.")
        .holds(FieldKind::Clip)
        .listKind(ListKind::Ordered);
    fields.add("delay", &R::delay, "From the start of the scene to the start of its clips.")
        .unit("s")
        .range(0, 3600);
    fields.add("looping", &R::looping, "Repeats its last clip until the scene ends.");
    fields.add("useRootMotion", &R::useRootMotion, "Its clips carry it off its mark.");
    fields.add("reachWith", &R::reachWith, "The hand that meets those of the others who reach.")
        .choices({"none", "left", "right", "both"})
        .isRare();
    fields.add("reachTime", &R::reachTime, "From when to when in the scene it reaches.")
        .unit("s")
        .range(0, 3600);
  }
};

struct Converse;

/// The base of the behaviours that several people play together. Whoever draws one takes its first
/// role, and the others are cast from the people nearby.
struct SceneBehavior : Behavior {
  static constexpr std::size_t mostRoles = 8;

  std::vector<SceneRole> cast;
  float castDistance = 4;
  Interval restTime{10, 40};
  float contactHeight = 1.05F;

  const SceneBehavior* scene() const override { return this; }
  /// Returns itself if it is a conversation, whose people come and go, or else null.
  virtual const Converse* conversation() const { return nullptr; }
  /// Whether its second role is played by the staff of the first's destination.
  virtual bool isWithStaff() const { return false; }

  static void describe(auto& fields) {
    using S = SceneBehavior;
    Object::describe(fields);
    fields.group("Behaviour");
    fields.add("duration", &S::duration, "Ends it after this long. 0 is until it ends by itself.")
        .unit("s")
        .range(0, 86400);
    fields.add("maxPlayerDistance", &S::maxPlayerDistance, "It starts only this near to a player.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    describeStimulus(fields);
  }

  static void describeCasting(auto& fields) {
    using S = SceneBehavior;
    fields.add("castDistance", &S::castDistance, "How far off the others may be when it starts.")
        .unit("m")
        .range(0.5, 30);
    fields.add("restTime", &S::restTime, "Afterwards, each takes part in no scene for this long.")
        .unit("s")
        .range(0, 86400);
  }

 protected:
  /// Makes the cast two people who face each other from so far apart.
  void castPair(const char* first, const char* second, float distance) {
    cast.resize(2);
    cast[0].name = first;
    cast[1].name = second;
    cast[1].position.z = distance;
    cast[1].yaw = 180;
  }
};

}  // namespace throng
