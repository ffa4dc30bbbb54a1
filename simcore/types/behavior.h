#pragma once

#include <vector>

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

struct PlayAnimation : Object {
  static constexpr std::string_view typeName = "PlayAnimation";

  float duration = 0;
  std::vector<std::string> animationList;
  bool looping = false;
  int loopIndex = 0;
  float loopTime = -1;
  float loopTimeVariation = 0;

  static void describe(auto& fields) {
    using P = PlayAnimation;
    Object::describe(fields);
    fields.group("Clips");
    fields.add("animationList", &P::animationList, "Played one after another.")
        .holds(FieldKind::Clip);
    fields.add("duration", &P::duration, "Ends it after this long. 0 is when its clips end.")
        .unit("s")
        .range(0, 86400);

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

}  // namespace throng
