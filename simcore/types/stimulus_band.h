#pragma once

#include "simcore/types/behavior.h"

namespace throng {

/// What people do about a stimulus within some distance of it.
struct StimulusBand {
  float distance = 10;
  float share = 1;
  BehaviorList behaviors;

  static void describe(auto& fields) {
    using B = StimulusBand;
    fields.add("distance", &B::distance, "It holds those this near who are in no nearer band.")
        .unit("m")
        .range(0, 10000)
        .isIdentity();
    fields.add("share", &B::share, "The share of them who react. The rest walk on.").range(0, 1);
    fields.add("behaviors", &B::behaviors, "Each draws one of these.");
  }
};

inline void sortNearestFirst(std::vector<StimulusBand>& bands) {
  std::ranges::stable_sort(bands, {}, &StimulusBand::distance);
}

/// An archetype's own bands for a stimulus.
struct OwnReaction {
  Reference stimulus;
  std::vector<StimulusBand> bands;

  static void describe(auto& fields) {
    fields.add("stimulus", &OwnReaction::stimulus, "The one whose bands are replaced.")
        .refersTo(role::stimulus)
        .isIdentity();
    fields.add("bands", &OwnReaction::bands, "With none, it takes no notice of that stimulus.");
  }
};

}  // namespace throng
