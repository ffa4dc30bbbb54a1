#pragma once

#include "model/document/transaction.h"

// What a new object refers to when the designer has not said. Each choice follows from how the
// level uses its objects, and never from their ids. Between equals, the first by name is taken.

namespace throng::inline model {

/// Returns the agent list that brings the most people, or else one that nothing uses yet. A list
/// that is only there for one person is never taken. Returns an empty id if there is none.
Id crowdListOf(const Level& level);
/// Returns the commonest archetype of that list, or else one that nothing uses yet.
Id crowdArchetypeOf(const Level& level);
/// Returns the `RunFromPanic` that most archetypes panic with, or else one that nothing uses yet.
Id usualPanicOf(const Level& level);

/// These add one if there is none.
Id crowdListOrNew(Transaction& edit);
Id crowdArchetypeOrNew(Transaction& edit);

}  // namespace throng::inline model
