#pragma once

#include "simcore/types/behavior.h"

namespace throng {

struct Sequence : Behavior {
  static constexpr std::string_view typeName = "Sequence";
  static constexpr std::string_view summary = "A behaviour: play others, one after another.";
  static constexpr std::array roles = {role::behavior};
  /// The most steps that are played, counting those of the sequences that it holds.
  static constexpr std::size_t mostSteps = 1000;

  std::vector<Reference> steps;
  std::vector<Index> flatSteps;  ///< Filled in when a pack is loaded.

  /// Only a sequence with no steps is ever played itself.
  float naturalLength(const BehaviorContext& /*agent*/) const override { return 0; }
  std::span<const Index> playedSteps() const override { return flatSteps; }

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Behaviour");
    fields.add("steps", &Sequence::steps, "Each starts when the one before has ended.")
        .refersTo(role::behavior)
        .listKind(ListKind::Ordered);
    fields
        .add("duration", &Sequence::duration, "Ends it after this long. 0 is after its last step.")
        .unit("s")
        .range(0, 86400);
    fields
        .add("maxPlayerDistance", &Sequence::maxPlayerDistance,
             "It starts only this near to a player.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
  }
};

}  // namespace throng
