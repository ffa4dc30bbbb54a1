#pragma once

#include "simcore/types/appearance.h"
#include "simcore/types/archetype_parts.h"
#include "simcore/types/behavior.h"
#include "simcore/types/objects/pose_overlay.h"
#include "simcore/types/stimulus_band.h"

namespace throng {

/// An archetype's behaviour lists, one for each trigger, and the triggers' settings.
struct BehaviorTriggers {
  BehaviorList spawnBehaviors;
  BehaviorList encounterAgentBehaviors;
  BehaviorList seePlayerBehaviors;
  BehaviorList randomBehaviors;
  BehaviorList groupWaitingBehaviors;
  BehaviorList takeDamageBehaviors;
  BehaviorList bumpBehaviors;
  BehaviorList panicBehaviors;
  std::vector<OwnReaction> reactions;

  float awareRadius = 3;
  int awareUpdateInterval = 6;
  float seePlayerInterval = 0;
  float randomBehaviorInterval = 30;

  static void describe(auto& fields) {
    using T = BehaviorTriggers;
    fields.group("Behaviours");
    fields.add("spawnBehaviors", &T::spawnBehaviors, "One is drawn when it appears.");
    fields.add("encounterAgentBehaviors", &T::encounterAgentBehaviors,
               "One is drawn when it comes face to face with another agent.");
    fields.add("seePlayerBehaviors", &T::seePlayerBehaviors, "One is drawn when it sees a player.");
    fields
        .add("seePlayerInterval", &T::seePlayerInterval,
             "The time until seeing a player counts again. 0 is never.")
        .unit("s")
        .range(0, 86400)
        .isRare();
    fields.add("randomBehaviors", &T::randomBehaviors,
               "One is drawn now and then, while it is seen.");
    fields
        .add("randomBehaviorInterval", &T::randomBehaviorInterval,
             "The mean time between those draws. 0 is never.")
        .unit("s")
        .range(0, 86400);
    fields
        .add("groupWaitingBehaviors", &T::groupWaitingBehaviors,
             "One is drawn when it gets ahead of its group.")
        .isRare();
    fields.add("takeDamageBehaviors", &T::takeDamageBehaviors, "One is drawn when it is hurt.");
    fields.add("bumpBehaviors", &T::bumpBehaviors, "One is drawn when a player has run into it.");
    fields.add("panicBehaviors", &T::panicBehaviors,
               "One is drawn when it panics. With none, it never does.");
    fields.add("reactions", &T::reactions, "Its own bands for stimuli, in place of theirs.");
    fields
        .add("awareRadius", &T::awareRadius,
             "The reach of encounters, viral behaviours and matching pace.")
        .unit("m")
        .range(0, 100);
    fields
        .add("awareUpdateInterval", &T::awareUpdateInterval,
             "How often it looks round for those. Avoidance never waits.")
        .unit("ticks")
        .range(1, 1000)
        .isRare();
  }
};

struct Archetype : Object,
                   Appearance,
                   CloseUpSettings,
                   BehaviorTriggers,
                   MovementSettings,
                   PlacementSettings,
                   LodSettings {
  static constexpr std::string_view typeName = "Archetype";
  static constexpr std::string_view summary = "A kind of person.";
  static constexpr std::array roles = {role::archetype};

  Reference parent;
  std::string agentClass;

  float patience = 0;
  bool preferVisibleDestination = false;
  bool preferVisibleDestinationOnSpawn = true;

  float health = 100;
  float knockDownSpeed = 0;
  std::vector<std::string> deathAnimNames = {"death"};
  float deadBodyDuration = 10;

  std::string assetKey;
  std::string ambientSoundCue;

  void prepare() {
    for (OwnReaction& reaction : reactions) {
      sortNearestFirst(reaction.bands);
    }
  }

  static void describe(auto& fields) {
    using A = Archetype;
    Object::describe(fields);
    fields.group("Kind");
    fields.add("parent", &A::parent, "Values that are not set here come from this archetype.")
        .refersTo(role::archetype);
    fields.add("agentClass", &A::agentClass,
               "A dotted name for filters: citizen also matches citizen.guard.");

    Appearance::describe(fields);
    BehaviorTriggers::describe(fields);
    fields.group("Choosing");
    fields.add("patience", &A::patience, "It leaves a queue after about this long. 0 is never.")
        .unit("s")
        .range(0, 86400);
    fields
        .add("preferVisibleDestination", &A::preferVisibleDestination,
             "Doubles the weight of destinations that a player can see.")
        .isRare();
    fields
        .add("preferVisibleDestinationOnSpawn", &A::preferVisibleDestinationOnSpawn,
             "The same, for its first destination.")
        .isRare();
    MovementSettings::describe(fields);
    PlacementSettings::describe(fields);
    Appearance::describeAnimation(fields);
    CloseUpSettings::describe(fields);

    fields.group("Life");
    fields.add("health", &A::health, "The damage that kills it.").range(0.001, 1e9);
    fields
        .add("knockDownSpeed", &A::knockDownSpeed,
             "A player who runs into it this fast knocks it down, and it gets up. 0 is never.")
        .unit("m/s")
        .range(0, 100);
    fields.add("deathAnimNames", &A::deathAnimNames, "One is played when it dies.")
        .holds(FieldKind::Clip)
        .isRare();
    fields.add("deadBodyDuration", &A::deadBodyDuration, "How long its body lies there.")
        .unit("s")
        .range(0, 86400)
        .isRare();
    LodSettings::describe(fields);

    fields.group("For the game");
    fields.add("assetKey", &A::assetKey, "Names the game's own prefab for this archetype.")
        .isRare();
    fields.add("ambientSoundCue", &A::ambientSoundCue, "Names a sound for the game to play.")
        .isRare();
  }
};

}  // namespace throng
