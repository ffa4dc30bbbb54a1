#pragma once

#include <set>

#include "model/document/level.h"

namespace throng::inline model {

/// Returns the ids that a record's own values refer to, at any depth, whether they exist or not.
Ids referencesOf(const Record& record);

/// Returns the ids that any object in the level refers to, other than by being attached.
std::set<Id> referencedIn(const Level& level);

/// Returns the objects that refer to `id`.
Ids usersOf(const Level& level, const Id& id);

/// The new id for each old one.
using NewIds = std::map<Id, Id, std::less<>>;

/// Returns an object's new id, or its old one if it has none. Members follow their copy.
Id newIdOf(const NewIds& newIds, const Id& id);

/// Returns a record whose references lead to the new ids.
std::shared_ptr<Record> withNewIds(const Record& record, const NewIds& newIds);

/// Returns `ids`, followed by the shareable objects that they need, directly or not.
Ids withDependencies(const Level& level, Ids ids);

}  // namespace throng::inline model
