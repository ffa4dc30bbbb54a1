#pragma once

#include "simcore/types/object.h"

namespace throng {

/// A row of a state's condition table.
struct StateClip {
  std::string clip;
  std::string when;

  static void describe(auto& fields) {
    fields.add("clip", &StateClip::clip, "The row is skipped if the character lacks it.")
        .holds(FieldKind::Clip)
        .isIdentity();
    fields.add("when", &StateClip::when, "Such as: speed > 1 and not isPanicked. Empty is always.");
  }
};

struct AnimState {
  std::string name;
  std::vector<StateClip> clips;
  bool looping = true;
  float blendTime = 0.25F;

  static void describe(auto& fields) {
    using S = AnimState;
    fields.add("name", &S::name, "What transitions call it.").isIdentity();
    fields
        .add("clips", &S::clips,
             "It plays the first whose condition holds. With none, it plays the speed blend.")
        .listKind(ListKind::Ordered)
        .hasFallback();
    fields.add("looping", &S::looping, "When off, its clip plays once and holds its last frame.");
    fields.add("blendTime", &S::blendTime, "How long its clip takes to cover the one before.")
        .unit("s")
        .range(0, 60);
  }
};

struct AnimTransition {
  std::string from;
  std::string to;
  std::string when;

  static void describe(auto& fields) {
    using T = AnimTransition;
    fields.add("from", &T::from, "A state's name. Empty is any other state.");
    fields.add("to", &T::to, "A state's name.");
    fields.add("when", &T::when, "Such as: speed < 0.1 and stateTime > 2. Empty is always.");
  }
};

struct GraphOverlay {
  Reference overlay;
  std::string when;

  static void describe(auto& fields) {
    fields.add("overlay", &GraphOverlay::overlay, "It replaces the agent's own of that kind.")
        .refersTo(role::overlay)
        .isIdentity();
    fields.add("when", &GraphOverlay::when, "Such as: isQueueing. Empty is always.");
  }
};

}  // namespace throng
