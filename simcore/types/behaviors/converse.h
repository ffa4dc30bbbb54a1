#pragma once

#include "simcore/types/scene_behavior.h"

namespace throng {

struct Converse : SceneBehavior {
  static constexpr std::string_view typeName = "Converse";
  static constexpr std::string_view summary =
      "A behaviour for two to four people, who stand in a circle and take turns to talk.";
  static constexpr std::array roles = {role::behavior};

  /// The roles in `cast`, which change hands at each turn.
  enum Part : Index { Speaker, Listener };
  /// The seconds that one lasts when it has no `duration`.
  static constexpr Interval usualLength{8, 30};

  Interval people{2, 3};
  Interval turnTime{2.5F, 6};
  std::string talkClip = "talk";
  std::string listenClip = "listen";

  const Converse* conversation() const override { return this; }
  int fewestPeople() const { return static_cast<int>(people.low); }
  int mostPeople() const { return static_cast<int>(people.high); }

  void prepare() {
    castPair("speaker", "listener", 1);
    cast[Speaker].animationList = {talkClip};
    cast[Listener].animationList = {listenClip};
    for (SceneRole& part : cast) {
      part.looping = true;
      part.blendInTime = part.blendOutTime = 0.5F;
    }
  }

  static void describe(auto& fields) {
    SceneBehavior::describe(fields);
    fields.group("Conversation");
    fields.add("people", &Converse::people, "The fewest and the most who take part.").range(2, 4);
    fields.add("turnTime", &Converse::turnTime, "How long one speaks before another does.")
        .unit("s")
        .range(0.5, 3600);
    describeCasting(fields);
    fields.add("talkClip", &Converse::talkClip, "Looped by the one who speaks.")
        .holds(FieldKind::Clip);
    fields.add("listenClip", &Converse::listenClip, "Looped by the others.").holds(FieldKind::Clip);
    Layering::describe(fields);
  }
};

}  // namespace throng
