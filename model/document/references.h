#pragma once

#include <set>

#include "model/document/level.h"

namespace throng::inline model {

/// Returns the ids that a record's own values refer to, at any depth, whether they exist or not.
Ids referencesOf(const Record& record);

/// Returns the ids that any object in the level refers to.
std::set<Id> referencedIn(const Level& level);

/// Returns the objects that refer to `id`.
Ids usersOf(const Level& level, const Id& id);

/// Returns `ids`, followed by the shareable objects that they need, directly or not.
Ids withDependencies(const Level& level, Ids ids);

}  // namespace throng::inline model
