#pragma once

#include <set>

#include "model/document/level.h"

namespace throng {

/// The ids that a record's own values name, however deep, and whether they exist or not.
Ids referencesOf(const Record& record);

/// Those of every object in the level.
std::set<Id> referencedIn(const Level& level);

/// The objects that refer to one.
Ids usersOf(const Level& level, const Id& id);

/// These objects, then the shareable ones that they need, directly or not.
Ids withDependencies(const Level& level, Ids ids);

}  // namespace throng
