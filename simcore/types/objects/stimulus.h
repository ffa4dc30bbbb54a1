#pragma once

#include "simcore/types/stimulus_band.h"

namespace throng {

struct Stimulus : Object {
  static constexpr std::string_view typeName = "Stimulus";
  static constexpr std::string_view summary =
      "Something that people notice, and react to by how near they are.";
  static constexpr std::array roles = {role::stimulus};

  enum class Sense { Hearing, Sight };

  std::vector<StimulusBand> bands;  ///< Nearest first, once a pack is loaded.
  float duration = 10;
  Sense sense = Sense::Hearing;
  float strength = 1;
  Interval delay{0.1F, 0.8F};
  float avoidFor = 0;
  float avoidRadius = 0;

  float reach() const { return bands.empty() ? 0 : bands.back().distance; }
  /// Returns the radius of the ground that people keep out of afterwards.
  float avoidedRadius() const { return avoidRadius > 0 ? avoidRadius : reach(); }

  void prepare() { sortNearestFirst(bands); }

  static void describe(auto& fields) {
    using S = Stimulus;
    Object::describe(fields);
    fields.group("Noticing");
    fields.add("duration", &S::duration, "How long it lasts. 0 is until it is stopped.")
        .unit("s")
        .range(0, 86400);
    fields
        .add("sense", &S::sense,
             "Hearing passes through walls. Sight needs a clear line, and a look that way or "
             "others who look.")
        .choices({"hearing", "sight"});
    fields.add("strength", &S::strength, "People leave it only for one that is stronger.")
        .range(0, 1000);
    fields.add("delay", &S::delay, "From when it reaches someone to when they react.")
        .unit("s")
        .range(0, 60);
    fields.group("Reactions");
    fields.add("bands", &S::bands, "Each person reacts by the nearest band that holds them.");
    fields.group("Afterwards");
    fields
        .add(
            "avoidFor", &S::avoidFor,
            "People keep away while it lasts, and come back one by one over this long. 0 is never.")
        .unit("s")
        .range(0, 86400);
    fields.add("avoidRadius", &S::avoidRadius, "How far they keep away. 0 is its farthest band.")
        .unit("m")
        .range(0, 10000);
  }
};

}  // namespace throng
