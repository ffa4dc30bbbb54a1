#pragma once

#include "simcore/world/saving/saved_world.h"

namespace throng {

class StateTables;

/// Copies the state, field by field, under the names that the systems have declared.
std::vector<SavedTable> writeTables(const StateTables& tables);

}  // namespace throng
