#pragma once

#include "simcore/types/fields/field.h"

namespace throng::inline model {

/// Three versions of one thing: what both sides started from, and what each made of it.
template <class T>
struct Versions {
  T base;
  T ours;
  T theirs;
};

/// How well two edits of a value went together. A later one is worse.
enum class MergeOutcome {
  Merged,
  OrderUnknown,  ///< The value holds what both added, in an order that neither chose.
  Clash,         ///< The value is ours, at least where they clash.
};

struct MergedValue {
  Value value;
  MergeOutcome outcome = MergeOutcome::Merged;
};

/// Merges two edits of a value as its field's declaration says. A null value is unset, and a null
/// `field` is unknown. Without a conflict, the result is the same with the sides swapped.
MergedValue mergeValue(const Field* field, const Versions<Value>& versions);

}  // namespace throng::inline model
